"""Time limits, scaled to the machine and the interpreter that the judge runs on."""

import time

from judge.model.problem import Family

BASELINE_S = 0.00255
"""What the yardstick takes on the machine that the budgets were set on: see docs/figures.md."""


def measure_pace() -> float:
    """How many times slower than the baseline this machine is.

    The best of several short runs is one that no other process interrupted.
    """
    return min(_time_yardstick() for _ in range(9)) / BASELINE_S


def limit_s(family: Family, pace: float) -> float:
    return float(f"{family.budget_s * pace:.2g}")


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

    started = time.perf_counter()
    count_walks(0, 0, 8)
    return time.perf_counter() - started
