"""Time limits, scaled to the machine and the interpreter that the judge runs on."""

import sys
import time

from judge.model.problem import Family
from judge.model.program import Language

# CPU time is not stretched by other work, but Windows counts it only in steps of 16 ms.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time

BASELINE_S = 0.00255
"""What the yardstick takes on the machine that the budgets were set on: see docs/figures.md."""


def measure_pace() -> float:
    """How many times slower than the baseline this machine is.

    Noise only ever adds time, so the best of several runs is the truest.
    """
    return min(_time_yardstick() for _ in range(3)) / BASELINE_S


def quiet_pace() -> float:
    """For work that can spare half a second, to see past a noisy moment."""
    return min(measure_pace() for _ in range(40))


def limit_s(family: Family, language: Language, pace: float) -> float:
    budget_s = family.budget_s
    if family.compiled and language.slowness:
        budget_s = family.compiled.budget_s * language.slowness
    return float(f"{budget_s * pace:.2g}")


def repeats(family: Family, language: Language) -> int:
    return family.compiled.repeats if family.compiled and language.slowness else 1


def _time_yardstick() -> float:
    """Calls, tuples and hashing, which is what solutions spend their time on."""
    seen: set[tuple[int, int]] = set()

    def count_walks(row: int, column: int, steps: int) -> int:
        if steps == 0:
            return 1
        seen.add((row, column))
        walks = 0
        for cell in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            if cell not in seen:
                walks += count_walks(*cell, steps - 1)
        seen.remove((row, column))
        return walks

    started = _clock()
    count_walks(0, 0, 8)
    return _clock() - started
