"""How much is run after a failure. It can lower a score, but changes no limit and no verdict."""

import math
import time
from collections.abc import Sequence

from judge.judging.limits import pace_of
from judge.judging.scoring import speed_counts
from judge.model.problem import Family
from judge.model.program import ran_away
from judge.model.result import Outcome
from judge.model.submission import Submission
from judge.model.verdict import Group

_SCORE_WITHIN_S, _CAUSE_WITHIN_S = 4.5, 7.5
"""For someone who waits, from the start of the first test."""
_BRIEF_S, _MOST_OWN_S = 1.0, 1.5


class Patience:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._began, self._own_cpu_s = time.monotonic(), time.thread_time()
        self._brief_s = math.inf

    def is_worth_running(self, upcoming: Family, so_far: Sequence[Outcome]) -> bool:
        """Tests go on after a failure, for the score, unless that would only take time."""
        has_run_away_before = False
        for outcome in so_far:
            if (failure := outcome.failure) is None:
                continue
            if not self._submission.options.score or failure.case is None:  # Or it did not load.
                return False
            group = outcome.family.group
            # A wrong answer may have come before the input on which it ran out of time.
            has_run_away = (
                ran_away(failure.verdict, failure.kind) or outcome.cpu_s > outcome.limit_s
            )
            if has_run_away and not group.is_about_speed:
                if group is Group.EXAMPLES or has_run_away_before:
                    return False
                has_run_away_before = True
        return not upcoming.group.is_about_speed or speed_counts(self._submission, so_far)

    def deadline_for(self, upcoming: Family, so_far: Sequence[Outcome]) -> float:
        first = next((each.family.group for each in so_far if each.failure), None)
        if first is None or not self._submission.options.is_awaited:
            return math.inf
        is_likely_slow = first.is_about_speed or first is Group.EXAMPLES
        if upcoming.group.is_about_speed and is_likely_slow and self._brief_s == math.inf:
            self._brief_s = self._waited_s() + _BRIEF_S * pace_of(self._submission.options)
        return time.monotonic() + min(self._brief_s, _SCORE_WITHIN_S) - self._waited_s()

    def deadline_for_diagnosis(self) -> float:
        if not self._submission.options.is_awaited:
            return math.inf
        return time.monotonic() + max(_CAUSE_WITHIN_S - self._waited_s(), _BRIEF_S)

    def _waited_s(self) -> float:
        """Making the tests, on a first run, is not held against the submission."""
        own_s = min(time.thread_time() - self._own_cpu_s, _MOST_OWN_S)
        return time.monotonic() - self._began - own_s
