"""Generating a problem's hidden cases from a seed, and their right answers."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from threading import Lock
from typing import Any

from judge.catalog import load_module
from judge.model.problem import Family, Problem
from judge.model.signature import Case, Signature

DEFAULT_SEED = "gridkata"

Solver = Callable[[Sequence[Case]], Iterator[Any]]


def generate(problem: Problem, family: Family, seed: str) -> list[Case]:
    """Each family is seeded apart, so a change to one leaves the others as they were."""
    rng = Random(f"{seed}/{problem.slug}/{family.name}".encode(errors="backslashreplace"))
    witnesses = [
        mistake.witness
        for mistake in problem.mistakes
        if mistake.witness and mistake.test == family.name
    ]
    return [*witnesses, *family.generate(rng)]


class Batch:
    """Cases and their right answers, each worked out when it is first wanted and then kept."""

    def __init__(self, problem: Problem, cases: Sequence[Case]) -> None:
        self.cases = cases
        self._unsolved, self._answers = reference_solver(problem)(cases), list[Any]()
        self._lock = Lock()

    def answers(self) -> Iterator[Any]:
        for place in range(len(self.cases)):
            with self._lock:
                if place == len(self._answers):
                    self._answers.append(next(self._unsolved))
            yield self._answers[place]


@lru_cache(maxsize=256)
def hidden_test(problem: Problem, family: Family, seed: str) -> Batch:
    """Kept, since grading puts a whole class through the same tests."""
    return Batch(problem, generate(problem, family, seed))


def fingerprint(problem: Problem) -> str:
    import hashlib

    cases = {family.name: generate(problem, family, DEFAULT_SEED) for family in problem.families}
    return hashlib.sha256(json.dumps(cases, sort_keys=True).encode()).hexdigest()[:16]


def trusted_solver(path: Path, signature: Signature) -> Solver:
    """Run one of a problem's own solutions in this process, on copies of the cases."""
    module = load_module(path)

    def solve(case: Case) -> Any:
        arguments = [case[name] for name in signature.parameters]
        if signature.method is None:
            return getattr(module.Solution(), signature.name)(*arguments)
        method = getattr(getattr(module, signature.name)(*arguments), signature.method.name)
        return list(map(method, case[signature.method.feed]))

    def solve_each(cases: Sequence[Case]) -> Iterator[Any]:
        yield from map(solve, json.loads(json.dumps(cases)))

    return solve_each


@lru_cache(maxsize=16)
def reference_solver(problem: Problem) -> Solver:
    return trusted_solver(problem.folder / "reference.py", problem.signature)
