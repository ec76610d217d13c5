"""The second rule of speed: a submission is timed against itself.

It runs inputs that provoke a slow mistake, and a control that does not. A slow language, library
or machine stretches both times alike, so their ratio shows the algorithm. Noise only ever adds
time, so in a case of doubt both are timed again, and the best times count.
"""

import math
import sys
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from judge.judging.batches import Checked, Checker
from judge.model.problem import TRIFLE_S, Pair
from judge.model.program import CPU, SLOWED, Language, Limit
from judge.model.result import Failure, Timing
from judge.model.verdict import Verdict

MOST_RATIO = 5
_STOPPED_AT = 2
"""A run is stopped at this many times the ratio that is allowed."""
_MOST_TIMINGS, _WARMING_TIMINGS, _MOST_REPEATS = 4, 2, 500

# These are multiplied by the pace.
_PAUSE_S, _WARMING_PAUSE_S = 0.025, 0.08
"""A run is not stopped sooner, since collecting garbage or compiling can take so long."""
_MEASURABLE_S = 0.06 if sys.platform == "win32" else 0.008
"""Each timing of a control is longer by this much. Windows counts CPU time in steps of 16 ms."""

Answers = Callable[[], Iterable[Any]]


class Comparer(NamedTuple):
    checker: Checker
    language: Language
    pace: float
    scale: float = 1
    """What the ratio that is allowed, and the time that is a trifle, are multiplied by."""

    def check(self, pair: Pair, limit: Limit, answers: Answers) -> Checked:
        """The answers to the provoking inputs, with their timing if the control could be timed."""
        limit = limit._replace(repeats=1)
        checked, timing = self._answer(pair, limit, answers)
        if timing and timing.was_stopped:  # A pause of the machine's would not come twice.
            checked, timing = self._answer(pair, limit, answers)
        if timing and not checked.failure:
            timing = self._time_closely(pair, limit, timing)
        if not timing:
            return checked
        checked = checked._replace(timings=[timing])
        if not self._is_over(timing, pair):
            return checked
        message = f"{_in_words(timing, pair)} The limit is {self._ratio:.2g} times."
        frames = checked.failure.frames if checked.failure else ()
        failure = Failure(Verdict.TLE, SLOWED, message, pair.provoking[0], frames=frames)
        return checked._replace(failure=failure, passed=0, are_right=[False], may_go_on=False)

    @property
    def _ratio(self) -> float:
        return MOST_RATIO * self.scale

    def _is_over(self, timing: Timing, pair: Pair) -> bool:
        trifle_s = pair.trifle_s * self.scale * self.pace
        return timing.ratio > self._ratio and timing.provoking_s > trifle_s

    def _answer(self, pair: Pair, limit: Limit, answers: Answers) -> tuple[Checked, Timing | None]:
        """There is no timing if either half fails for another reason than the ratio."""
        control_s = self._time_control(pair, limit)
        if control_s is None:
            return self.checker.check(pair.provoking, limit, answers()), None
        checked = self.checker.check(pair.provoking, self._stop(pair, limit, control_s), answers())
        timing = Timing(checked.cpu_s, control_s, checked.timed_out)
        if checked.failure and not (checked.timed_out and self._is_over(timing, pair)):
            return checked, None
        return checked, timing

    def _time_closely(self, pair: Pair, limit: Limit, best: Timing) -> Timing | None:
        """The nearer its ratio is to the one allowed, the more timings it takes to pass.

        Each call is repeated, which leaves out the cost of reading its input and of answering.
        """
        trifle_s = min(pair.trifle_s, TRIFLE_S) * self.scale * self.pace
        warming = _WARMING_TIMINGS if self.language.warms_up else 0
        left_s = limit.cpu_s
        for done in range(1, warming + _MOST_TIMINGS):
            passing_ratio = self._ratio * (done - warming) / _MOST_TIMINGS
            if best.ratio <= passing_ratio or best.provoking_s <= trifle_s:
                return best
            wanted = done * _MEASURABLE_S * self.pace / max(best.control_s, 1e-6)
            repeats = min(math.ceil(wanted), _MOST_REPEATS)
            if not (latest := self._time_both(pair, limit._replace(repeats=repeats))):
                return None
            if latest.was_stopped and self._is_over(best, pair):
                return max(best, latest, key=lambda each: each.ratio)
            if done == 1 and repeats > 1 and not latest.was_stopped:
                best = latest  # The first timing was too short to be compared with the others.
            best = _best_of(best, latest)
            left_s -= (latest.provoking_s + latest.control_s) * repeats
            if left_s < 0:
                break
        return best._replace(is_close=True)

    def _time_both(self, pair: Pair, limit: Limit) -> Timing | None:
        """For one of the repeats. Those can use up its memory, and then it is timed without."""
        worker, repeats = self.checker.worker, limit.repeats
        if (control_s := self._time_control(pair, limit)) is not None:
            run = worker.run(pair.provoking, self._stop(pair, limit, control_s))
            if not run.fault or run.fault.kind == CPU:
                return Timing(run.cpu_s / repeats, control_s / repeats, bool(run.fault))
        worker.renew()
        return self._time_both(pair, limit._replace(repeats=1)) if repeats > 1 else None

    def _time_control(self, pair: Pair, limit: Limit) -> float | None:
        """None if it crashes, or is so slow that the limit will be met before the ratio is."""
        most = limit._replace(cpu_s=limit.cpu_s / self._ratio)
        run = self.checker.worker.run(pair.control, most)
        return None if run.fault else run.cpu_s

    def _stop(self, pair: Pair, limit: Limit, control_s: float) -> Limit:
        pause_s = _WARMING_PAUSE_S if self.language.warms_up else _PAUSE_S
        least_s = max(pause_s, pair.trifle_s * self.scale * limit.repeats) * self.pace
        stop_s = max(_STOPPED_AT * self._ratio * control_s, least_s)
        return limit._replace(cpu_s=min(stop_s, limit.cpu_s))


def _best_of(best: Timing, latest: Timing) -> Timing:
    provoking_s = math.inf if latest.was_stopped else latest.provoking_s
    return Timing(min(best.provoking_s, provoking_s), min(best.control_s, latest.control_s))


def _in_words(timing: Timing, pair: Pair) -> str:
    ratio = f"{math.floor(timing.ratio):,}" if timing.ratio >= 10 else f"{timing.ratio:.1f}"
    times = f"{'over' if timing.was_stopped else 'about'} {ratio} times"
    count = len(pair.provoking)
    inputs = "this input" if count == 1 else f"{count} inputs like this one"
    return f"It took {times} as long on {inputs} as on {pair.about}."
