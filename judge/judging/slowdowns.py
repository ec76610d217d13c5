"""Timing a submission against itself: on what provokes a slow mistake, and on a control.

Only the ratio counts, so neither the machine nor the language decides it.
"""

import math
from collections.abc import Iterator, Mapping

from judge.catalog.loading import load_symptoms
from judge.judging.batches import Checker
from judge.judging.limits import pace_of
from judge.model.problem import Family, Mistake
from judge.model.program import CPU, Limit
from judge.model.result import Note
from judge.model.submission import Submission
from judge.model.symptom import Slowdown

GROWS_TOO_FAST = "grows_too_fast"

_RATIO = 4
_CONTROL_BUDGET_S, _MEASURABLE_S = 1.5, 0.005
_MOST_REPEATS, _MOST_CONTROLS = 200, 8
_STEADY = 1.3


class Slowdowns:
    def __init__(self, submission: Submission, checker: Checker, tried: Mapping[str, bool]) -> None:
        self._submission, self._checker = submission, checker
        self._pace = pace_of(submission.options)
        self.tried = dict(tried)
        symptoms = load_symptoms(submission.problem)
        self.known: list[tuple[Mistake, Slowdown]] = [
            (mistake, symptom)
            for mistake in submission.problem.mistakes
            if isinstance(symptom := symptoms.get(mistake.id), Slowdown)
        ]

    def provokes(self, mistake: Mistake, symptom: Slowdown) -> bool:
        if mistake.id not in self.tried:
            self.tried[mistake.id] = bool(self._is_slowed(symptom))
        return self.tried[mistake.id]

    def are_ruled_out(self, failed: Family) -> bool:
        """Whether it has been seen to make none of the slow mistakes."""
        if any(self.tried.values()):
            return False
        for mistake, symptom in sorted(self.known, key=lambda each: each[0].test != failed.name):
            if mistake.id not in self.tried:
                if (is_slowed := self._is_slowed(symptom)) is not None:
                    self.tried[mistake.id] = is_slowed
                if is_slowed is not False:
                    return False
        return True

    def notes_on_growth(self) -> Iterator[Note]:
        """For an accepted file, so it must show three times."""
        for mistake, symptom in self.known:
            shows = symptom.growth and self.provokes(mistake, symptom)
            if shows and all(self._is_slowed(symptom) for _ in range(2)):
                text = f"Its time grows faster than the statement allows. {symptom.growth}"
                yield Note(GROWS_TOO_FAST, f"{text} {mistake.hint}")
                return

    def _is_slowed(self, symptom: Slowdown) -> bool | None:
        """None if even the control is too much for it."""
        if symptom.smaller and self._is_slowed(symptom.smaller):
            return True
        control = self._time_control(symptom)
        if control is None:
            return None
        limit = control._replace(cpu_s=max(control.cpu_s, _MEASURABLE_S * self._pace)).times(_RATIO)
        fault = self._checker.worker.run(symptom.provoking, limit).fault
        return fault is not None and fault.kind == CPU

    def _time_control(self, symptom: Slowdown) -> Limit | None:
        """Compiled code repeats it until it is long enough to time, and has stopped speeding up."""
        is_compiled = bool(self._submission.language.slowness)
        repeats, best_s = 1, math.inf
        for _ in range(_MOST_CONTROLS if is_compiled else 1):
            limit = Limit(_CONTROL_BUDGET_S * self._pace, repeats)
            run = self._checker.worker.run(symptom.control, limit)
            if run.fault:
                return None
            timed, each_s = Limit(run.cpu_s, repeats), run.cpu_s / repeats
            wanted = min(math.ceil(3 * _MEASURABLE_S * self._pace / (each_s + 1e-6)), _MOST_REPEATS)
            if wanted <= 2 * repeats and each_s > best_s / _STEADY:
                return Limit(min(each_s, best_s) * repeats, repeats)
            repeats, best_s = max(repeats, wanted), min(best_s, each_s)
        return timed
