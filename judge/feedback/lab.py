"""Experiments on a submission that has already failed, all within one allowance of time."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from judge.cases import DEFAULT_SEED, Batch, hidden_test, reference_solver
from judge.checking import Checker
from judge.model.problem import Problem
from judge.model.result import Failure
from judge.model.signature import Case
from judge.model.size import size
from judge.model.verdict import Group, Verdict

ALLOWANCE_S = 1.7
_BATCH_LIMIT_S = 0.5
_LARGEST_PROBE = 48
_LARGE_PROBES = 4
_MOST_FAULTS = 5


@dataclass(frozen=True)
class Probe:
    """A small case of a hidden test, and how the submission did on it."""

    test: str
    case: Case
    failure: Failure | None


@lru_cache(maxsize=16)
def small_cases(problem: Problem) -> tuple[Sequence[str], Batch]:
    """Smallest first, with their tests' names. One seed serves all, so a name never varies.

    Last come a few cases for each mistake that needs a larger input to show.
    """
    declared = {mistake.test for mistake in problem.mistakes if mistake.verdict is Verdict.WA}
    small: list[tuple[int, str, Case]] = []
    for family in problem.families:
        is_small = family.group in (Group.EXAMPLES, Group.EDGES, Group.SMALL)
        if is_small or family.name in declared:
            cases = hidden_test(problem, family, DEFAULT_SEED).cases
            sized = [(size(case), family.name, case) for case in cases]
            fitting = [each for each in sized if each[0] <= _LARGEST_PROBE]
            small += fitting or sized[: _LARGE_PROBES if family.name in declared else 0]
    small.sort(key=lambda each: each[0])
    return [test for _, test, _ in small], Batch(problem, [case for _, _, case in small])


class Lab:
    def __init__(self, problem: Problem, checker: Checker) -> None:
        self.problem, self.checker = problem, checker

    @cached_property
    def _deadline(self) -> float:
        """Set when first asked for, so that a file's slow demo has been run by then."""
        return time.monotonic() + ALLOWANCE_S

    @property
    def share_left(self) -> float:
        return (self._deadline - time.monotonic()) / ALLOWANCE_S

    @property
    def has_time(self) -> bool:
        return self.share_left > 0

    def afresh(self, cases: Sequence[Case], limit_s: float = _BATCH_LIMIT_S) -> Failure | None:
        """How the first call to fail does so, in a process that has seen no other calls."""
        self.checker.worker.close()
        return self.checker.check(cases, limit_s).failure

    def attempt(
        self, cases: Sequence[Case], known: Iterator[Any] | None = None
    ) -> Iterator[Failure | None]:
        """How each call goes. A crash ends a batch, so what follows it is sent again."""
        answers = known or reference_solver(self.problem)(cases)
        while cases and self.has_time:
            run = self.checker.worker.run(cases, _BATCH_LIMIT_S)
            yield from self.checker.mark(cases, run, answers)
            cases = cases[len(run.replies) + 1 :]

    def survey(self, failure: Failure) -> list[Probe]:
        """Try the small cases, until they prove slow or a crash like this one turns up."""
        tests, batch = small_cases(self.problem)
        failures = self.attempt(batch.cases, batch.answers())
        probes, faults = [], 0
        for test, case, found in zip(tests, batch.cases, failures, strict=False):
            probes.append(Probe(test, case, found))
            if found and found.verdict is not Verdict.WA:
                faults += 1
                if (
                    found.is_like(failure)
                    or found.verdict is not Verdict.RE
                    or faults == _MOST_FAULTS
                ):
                    break
        return probes
