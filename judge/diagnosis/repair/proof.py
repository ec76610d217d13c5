"""Judging an edited file as a submission is judged. Nothing else makes it a repair."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.catalog.hidden_tests import hidden_test
from judge.diagnosis.repair.confining import open_copy
from judge.judging.limits import limit_of, pace_of
from judge.judging.suite import Suite
from judge.judging.worker import open_worker
from judge.model.result import Failure, Outcome, Result
from judge.model.verdict import Group, Verdict

_LONG_S = 5
"""A fair solution needs longer for such a test than a run's whole search may take."""


class Proof(NamedTuple):
    failure: Failure | None
    slow_on: Outcome | None = None
    """The speed test, if the failure is that it did not finish in the time that it was given."""


class Judge:
    """It uses the tests and the limits that gave a result."""

    def __init__(self, result: Result, is_in_a_hurry: bool) -> None:
        self._submission, self._is_in_a_hurry = result.submission, is_in_a_hurry
        self._tests = [
            t for t in result.outcomes if t.family.group is not Group.STRETCH or t.failure
        ]
        self._sharpest: list[Outcome] = []
        """The test that stopped the last edit, which is likely to stop the next."""
        self._correct: set[str] = set()
        self._slow_on: dict[str, bool] = {}

    def at_a_glance(self, text: str, share: float) -> Proof:
        """A speed test gets this share of its limit. If that runs out, nothing is proved."""
        return self._run(text, [*self._sharpest, *self._tests], share)

    def correctness(self, text: str) -> Proof:
        tests = [each for each in self._tests if not each.family.group.is_about_speed]
        return Proof(None) if text in self._correct else self._run(text, tests, 1)

    def in_full(self, text: str) -> Proof:
        return self._run(text, self._tests, 1)

    def was_slow(self, test: Outcome) -> bool:
        """Whether the submission as it stands is too slow for this test."""
        if test.verdict is not Verdict.SKIP:
            return test.verdict is Verdict.TLE
        problem, _, language, options = self._submission
        if (family := test.family).name not in self._slow_on:
            with open_worker(self._submission) as worker:
                cases = hidden_test(problem, family, options.seed).cases
                fault = worker.run(cases, limit_of(family, language, pace_of(options))).fault
            self._slow_on[family.name] = bool(fault and fault.verdict is Verdict.TLE)
        return self._slow_on[family.name]

    def _run(self, text: str, tests: Sequence[Outcome], share: float) -> Proof:
        edited = self._submission._replace(source=self._submission.source._replace(text=text))
        edited = edited._replace(options=edited.options._replace(score=False))
        with open_copy(edited, text) as worker:
            suite = Suite(edited, worker)
            left = {each.family for each in self._tests if not each.family.group.is_about_speed}
            for test in tests:
                family, is_speed = test.family, test.family.group.is_about_speed
                is_long = family.is_even and family.budget_s > _LONG_S and self._is_in_a_hurry
                own_share = share if is_speed and not is_long else 1
                if failure := suite.run_test(family, own_share, is_long).failure:
                    self._sharpest = [test]
                    is_slow = is_speed and failure.verdict is Verdict.TLE
                    return Proof(failure, test if is_slow else None)
                left.discard(family)
                self._correct.update([text] * (not left))
        return Proof(None)
