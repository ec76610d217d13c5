"""Generating a problem's hidden cases from a seed, and their right answers."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from random import Random
from threading import Lock
from typing import Any

from judge import case_store
from judge.case_store import Solved
from judge.catalog.loading import is_shipped
from judge.model.errors import CannotJudge
from judge.model.problem import Family, Problem
from judge.model.signature import Case
from judge.trusted import Solver, trusted_solver

DEFAULT_SEED = "gridkata"


def generate(problem: Problem, family: Family, seed: str) -> list[Case]:
    """Each family is seeded apart, so a change to one leaves the others as they were."""
    rng = Random(f"{seed}/{problem.slug}/{family.name}".encode(errors="backslashreplace"))
    witnesses = [
        mistake.witness
        for mistake in problem.mistakes
        if mistake.witness and mistake.test == family.name
    ]
    made = family.generate(rng)
    cases = list(made) if isinstance(made, Iterable) else [made]
    if not all(isinstance(case, dict) for case in cases):
        raise _broken(problem, family, "each case must be a dict, keyed by parameter")
    return [*witnesses, *cases]


class Batch:
    """Cases and their right answers, each worked out when it is first wanted and then kept."""

    def __init__(
        self,
        problem: Problem,
        cases: list[Case],
        known: Sequence[Any] = (),
        once_solved: Callable[[Solved], None] = lambda _: None,
    ) -> None:
        self.cases = cases
        self._problem, self._answers, self._once_solved = problem, list(known), once_solved
        self._lock = Lock()

    def answers(self) -> Iterator[Any]:
        for place, case in enumerate(self.cases):
            with self._lock:
                if place == len(self._answers):
                    self._answers += reference_solver(self._problem)([case])
                    if len(self._answers) == len(self.cases):
                        self._once_solved((self.cases, self._answers))
            yield self._answers[place]


@lru_cache(maxsize=256)
def hidden_test(problem: Problem, family: Family, seed: str) -> Batch:
    """Kept, since grading puts a whole class through the same tests."""
    if stored := case_store.load(problem, family, seed):
        return Batch(problem, *stored)
    cases = generate(problem, family, seed)
    for case in () if is_shipped(problem) else cases:
        if not _can_be_sent(problem, case):
            raise _broken(problem, family, problem.objection(case) or "it is not plain data")
    return Batch(problem, cases, once_solved=partial(case_store.save, problem, family, seed))


def fingerprint(problem: Problem) -> str:
    cases = {family.name: generate(problem, family, DEFAULT_SEED) for family in problem.families}
    return hashlib.sha256(json.dumps(cases, sort_keys=True).encode()).hexdigest()[:16]


@lru_cache(maxsize=16)
def reference_solver(problem: Problem) -> Solver:
    return trusted_solver(problem.folder / "reference.py", problem.signature)


def _can_be_sent(problem: Problem, case: Case) -> bool:
    try:
        json.dumps([case[name] for name in problem.signature.inputs])
    except (KeyError, TypeError):
        return False
    return True


def _broken(problem: Problem, family: Family, why: str) -> CannotJudge:
    path = problem.folder / "problem.py"
    return CannotJudge(f"{path} gives {family.name} a broken case: {why}; mend that file")
