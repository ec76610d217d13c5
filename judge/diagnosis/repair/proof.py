"""Judging an edited file as a submission is judged. Nothing else makes it a repair."""

from collections.abc import Sequence
from functools import cache

from judge.diagnosis.repair.confining import open_copy
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.marks import Marks
from judge.judging.suite import Suite
from judge.judging.worker import open_worker
from judge.model.problem import Family
from judge.model.repair import Concern
from judge.model.result import Outcome, Result
from judge.model.submission import Submission
from judge.model.verdict import Group, Verdict

_WRONG = Verdict.WA, Verdict.RE


class Proof:
    """It uses the tests and the limits that gave a result."""

    def __init__(self, result: Result, marks: Marks) -> None:
        self._submission, tests = result.submission, result.outcomes
        self._tests = [t for t in tests if t.family.group is not Group.STRETCH or t.failure]
        self._was_slow = cache(self._was_too_slow_for)
        self._tried_first: list[Family] = []
        """The test that stopped the last edit, which is likely to stop the next."""
        can_go_wrong = result.problem.has_a_mistake_about
        self._needs_a_cache = bool(marks.caches) and not can_go_wrong(Concern.CACHE)
        is_kept_linear = bool(marks.visits) and not can_go_wrong(Concern.MARK)
        self.saves_work = marks.prunes or bool(marks.caches) or is_kept_linear
        """Whether an edit could make the file slow. A flood fill's marks are there for speed."""

    def objection(self, code: Code) -> Outcome | None:
        """The test that it fails. It may stay slow, unless it has given up memoizing."""
        wanted = [
            each.family
            for each in self._tests
            if self.saves_work or not each.family.group.is_about_speed or each.verdict in _WRONG
        ]
        failed = _first_failed(self._submission, code.text, [*self._tried_first, *wanted])
        if failed and is_for_speed(failed) and self._was_slow(failed.family):
            return failed if self._needs_a_cache and not Marks(code).caches else None
        self._tried_first = [failed.family] if failed else []
        return failed

    def _was_too_slow_for(self, family: Family) -> bool:
        verdict = next(each.verdict for each in self._tests if each.family == family)
        if verdict is not Verdict.SKIP:
            return verdict is Verdict.TLE
        with open_worker(self._submission) as worker:
            timed = Suite(self._submission, worker, is_only_timed=True).run_test(family)
        return timed.verdict is Verdict.TLE


def too_slow_for(result: Result, text: str) -> Outcome | None:
    """The first speed test that it fails, in any way."""
    wanted = [
        t.family for t in result.outcomes if t.family.group not in (Group.SMALL, Group.STRETCH)
    ]
    return _first_failed(result.submission, text, wanted)


def _first_failed(submission: Submission, text: str, families: Sequence[Family]) -> Outcome | None:
    submission = submission._replace(options=submission.options._replace(score=False))
    with open_copy(submission, text) as worker:
        suite = Suite(submission.with_text(text), worker)
        return next((each for each in map(suite.run_test, families) if each.failure), None)


def is_for_speed(failed: Outcome) -> bool:
    return failed.family.group.is_about_speed and failed.verdict is Verdict.TLE
