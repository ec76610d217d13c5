"""Judging an edited file as a submission is judged. Nothing else makes it a repair."""

from collections.abc import Sequence
from functools import cache

from judge.catalog.hidden_tests import hidden_test
from judge.diagnosis.repair.confining import open_copy
from judge.diagnosis.syntax.marks import Marks
from judge.judging.limits import limit_of, pace_of
from judge.judging.suite import Suite
from judge.judging.worker import open_worker
from judge.model.problem import Family
from judge.model.result import Outcome, Result
from judge.model.verdict import Group, Verdict

_WRONG = Verdict.WA, Verdict.RE


class Proof:
    """It uses the tests and the limits that gave a result."""

    def __init__(self, result: Result) -> None:
        options = result.submission.options._replace(score=False)
        self._submission = result.submission._replace(options=options)
        tests = result.outcomes
        self._tests = [t for t in tests if t.family.group is not Group.STRETCH or t.failure]
        self._was_slow = cache(self._was_too_slow_for)
        self._sharpest: list[Family] = []
        """The test that stopped the last edit, which is likely to stop the next."""

    def objection(self, text: str, must_stay_fast: bool) -> Outcome | None:
        """The test that it fails. A speed test that the file itself fails does not count."""
        wanted = [
            each.family
            for each in self._tests
            if must_stay_fast or not each.family.group.is_about_speed or each.verdict in _WRONG
        ]
        failed = self._first_failed(text, [*(f for f in self._sharpest if f in wanted), *wanted])
        if failed and is_for_speed(failed) and self._was_slow(failed.family):
            return None
        self._sharpest = [failed.family] if failed else []
        return failed

    def too_slow_for(self, text: str) -> Outcome | None:
        """The first speed test that it fails, in any way."""
        warming = [each.family for each in self._tests if each.family.group is not Group.SMALL]
        return self._first_failed(text, warming)

    def _first_failed(self, text: str, families: Sequence[Family]) -> Outcome | None:
        with open_copy(self._submission, text) as worker:
            suite = Suite(self._submission.with_text(text), worker)
            return next((each for each in map(suite.run_test, families) if each.failure), None)

    def _was_too_slow_for(self, family: Family) -> bool:
        verdict = next(each.verdict for each in self._tests if each.family == family)
        if verdict is not Verdict.SKIP:
            return verdict is Verdict.TLE
        problem, _, language, options = self._submission
        with open_worker(self._submission) as worker:
            cases = hidden_test(problem, family, options.seed).cases
            fault = worker.run(cases, limit_of(family, language, pace_of(options))).fault
        return bool(fault and fault.verdict is Verdict.TLE)


def is_for_speed(failed: Outcome) -> bool:
    return failed.family.group.is_about_speed and failed.verdict is Verdict.TLE


def saves_work(marks: Marks, backtracks: bool) -> bool:
    """Whether the file has something that an edit could break, and so make it slow.

    In a flood fill, the marks themselves are what keeps it linear.
    """
    return marks.prunes or bool(marks.caches) or (bool(marks.visits) and not backtracks)
