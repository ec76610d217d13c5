"""Generating a problem's hidden cases from a seed, and their right answers."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from threading import Lock
from typing import Any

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


@lru_cache(maxsize=16)
def reference_solver(problem: Problem) -> Solver:
    return trusted_solver(problem.folder / "reference.py", problem.signature)
