"""Generating a problem's hidden cases from a seed, and their right answers."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from threading import Lock
from typing import Any

from judge.catalog import kept_tests
from judge.catalog.kept_tests import Solved
from judge.catalog.loading import is_shipped
from judge.catalog.solutions import Solver, trusted_solver
from judge.model.boards import with_boards_spelled_out
from judge.model.errors import CannotJudge
from judge.model.problem import Family, Problem
from judge.model.signature import Case
from judge.model.spelling import spell
from judge.model.submission import DEFAULT_SEED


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

    @property
    def known(self) -> Sequence[Any]:
        """The answers that have been worked out so far."""
        return self._answers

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
    if stored := kept_tests.load(problem, family, seed):
        return Batch(problem, *stored)
    cases = generate(problem, family, seed)
    if not is_shipped(problem):
        cases = [_as_declared(problem, family, case) for case in cases]
    return Batch(problem, cases, once_solved=partial(kept_tests.save, problem, family, seed))


def fingerprint(problem: Problem) -> str:
    cases = {family.name: generate(problem, family, DEFAULT_SEED) for family in problem.families}
    return hashlib.sha256(json.dumps(cases, sort_keys=True).encode()).hexdigest()[:16]


def model_answer(problem: Problem) -> Path:
    """The solution that passes the stretch tests too, and so gives the expected answers."""
    follow_up = problem.folder / "follow_up.py"
    return follow_up if follow_up.is_file() else problem.folder / "reference.py"


@lru_cache(maxsize=16)
def reference_solver(problem: Problem) -> Solver:
    solve = trusted_solver(model_answer(problem), problem.signature)
    if is_shipped(problem):
        return solve
    return lambda cases: map(partial(_vetted, problem), cases, solve(cases))


def _vetted(problem: Problem, case: Case, answer: Any) -> Any:
    """A slip in the reference must not become everyone's wrong answer."""
    signature = problem.signature
    parts = [(signature.returns, answer)]
    if signature.is_class:
        parts = [(c.method.returns, a) for c, a in zip(signature.calls(case), answer, strict=True)]
    for declared, value in parts:
        if declared.holds(value):
            objection = declared.objection(value)
            wrong = objection and f"an answer that {objection}"
        elif not problem.check and not declared.resembles(value):
            wrong = f"{spell(value, 30)}, which is not {declared.in_words()}"
        else:
            continue
        if wrong:
            raise CannotJudge(f"{model_answer(problem)} gives {wrong}; fix that file")
    return answer


def _as_declared(problem: Problem, family: Family, case: Case) -> Case:
    """An input that some language cannot hold would get right solutions rejected."""
    try:
        case = with_boards_spelled_out(problem.signature, json.loads(json.dumps(case)))
    except (TypeError, ValueError):
        objection = problem.signature.objection(case) or "it is not plain data"
        raise _broken(problem, family, objection) from None
    if unfit := problem.signature.objection(case):
        raise _broken(problem, family, unfit)
    return case


def _broken(problem: Problem, family: Family, why: str) -> CannotJudge:
    path = problem.folder / "problem.py"
    return CannotJudge(f"{path} gives {family.name} a broken case: {why}; fix that file")
