"""How much is run after a failure. It can lower a score, but changes no limit and no verdict."""

import math
import time
from collections.abc import Sequence

from judge.judging.scoring import speed_counts
from judge.model.problem import Family
from judge.model.program import ran_away
from judge.model.result import Outcome
from judge.model.submission import Submission
from judge.model.verdict import Group

# For someone who waits, from the start of the first test.
_SCORE_WITHIN_S, _HOPELESS_WITHIN_S, _CAUSE_WITHIN_S = 4.5, 1.5, 7.5
_LEAST_FOR_THE_CAUSE_S, _MOST_OWN_S = 1.0, 1.5


class Patience:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission
        self._began, self._own_cpu_s = time.monotonic(), time.thread_time()
        self._verdict_after_s = 0.0

    def is_worth_running(self, upcoming: Family, so_far: Sequence[Outcome]) -> bool:
        """Tests go on after a failure, for the score, unless that would only take time."""
        runaways = 0
        for outcome in so_far:
            if (failure := outcome.failure) is None:
                continue
            if not self._submission.options.score or failure.case is None:  # Or it did not load.
                return False
            group = outcome.family.group
            if ran_away(failure.verdict, failure.kind) and not group.is_about_speed:
                runaways += 2 if group is Group.EXAMPLES else 1
        if runaways < 2 and upcoming.group.is_about_speed:
            return speed_counts(self._submission, so_far)
        return runaways < 2

    def deadline_for(self, upcoming: Family, so_far: Sequence[Outcome]) -> float:
        failed = [each.family.group for each in so_far if each.failure]
        if not failed:
            return math.inf
        if failed[0].is_about_speed:  # The rest may take as long again as the verdict did.
            self._verdict_after_s = self._verdict_after_s or time.monotonic() - self._began
            return self._after(min(2 * self._verdict_after_s, _SCORE_WITHIN_S))
        is_hopeless = failed[0] is Group.EXAMPLES and upcoming.group.is_about_speed
        return self._after(_HOPELESS_WITHIN_S if is_hopeless else _SCORE_WITHIN_S)

    def deadline_for_diagnosis(self) -> float:
        return max(self._after(_CAUSE_WITHIN_S), time.monotonic() + _LEAST_FOR_THE_CAUSE_S)

    def _after(self, seconds: float) -> float:
        """Making the tests, on a first run, is not held against the submission."""
        if not self._submission.options.is_awaited:
            return math.inf
        return self._began + min(time.thread_time() - self._own_cpu_s, _MOST_OWN_S) + seconds
