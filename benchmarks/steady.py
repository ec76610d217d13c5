"""Judge every shipped solution ten times while every core is busy. No verdict may change.

nox -s steady [-- PROBLEM...]
"""

import multiprocessing
import os
import sys

from benchmarks.seeds import count_changes
from judge.model.submission import DEFAULT_SEED

_TIMES = 10


def spin(parent: int) -> None:
    while os.getppid() == parent:
        sum(range(100_000))


if __name__ == "__main__":
    for _ in range(os.cpu_count() or 1):
        multiprocessing.Process(target=spin, args=[os.getpid()], daemon=True).start()
    sys.exit(count_changes(sys.argv[1:], [DEFAULT_SEED] * _TIMES) > 0)
