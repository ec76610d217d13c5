"""How many times slower than the baseline this machine is: at this moment, and as a rule."""

import json
import sys
import time
from contextlib import suppress

from judge.system.cache import cache_folder
from judge.system.disk import save_text

# CPU time is not stretched by other work, but Windows counts it only in steps of 16 ms.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time

BASELINE_S = 0.000333
"""What the yardstick takes on the machine that the budgets were set on."""

_FORMAT = 1
_SAMPLES_KEPT, _SAMPLE_EVERY_S = 15, 60
_WORTH_A_CHANGE = 1.5


def pace_now() -> float:
    """The best of three, since the first run meets cold caches."""
    return min(_time_yardstick() for _ in range(3)) / BASELINE_S


def usual_pace() -> float:
    """Remembered, so that a test's limit is the same from run to run."""
    pace, samples, sampled_at = _recall()
    if pace and 0 <= time.time() - sampled_at < _SAMPLE_EVERY_S:
        return pace
    samples = [*samples, float(f"{min(pace_now() for _ in range(3)):.2g}")][-_SAMPLES_KEPT:]
    median = sorted(samples)[(len(samples) - 1) // 2]
    if not pace / _WORTH_A_CHANGE < median < pace * _WORTH_A_CHANGE:
        pace = median
    record = {"format": _FORMAT, "pace": pace, "samples": samples, "at": time.time()}
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        save_text(cache_folder(_file_name()), json.dumps(record))
    return pace


def _recall() -> tuple[float, list[float], float]:
    with suppress(OSError, ValueError, TypeError, KeyError):
        record = json.loads(cache_folder(_file_name()).read_bytes())
        pace, *samples = map(float, [record["pace"], *record["samples"]])
        if record["format"] == _FORMAT and all(0.01 < each < 1_000 for each in (pace, *samples)):
            return pace, samples, float(record["at"])
    return 0.0, [], 0.0


def _file_name() -> str:
    return f"pace-{sys.implementation.cache_tag}.json"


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
    count_walks(0, 0, 6)
    return _clock() - started
