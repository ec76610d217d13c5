"""A busy process that comes and goes, so that the machine's speed swings during a benchmark."""

import multiprocessing
import os
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def a_busy_neighbour() -> Iterator[None]:
    process = multiprocessing.Process(target=_swing, args=[os.getpid()], daemon=True)
    process.start()
    try:
        yield
    finally:
        process.terminate()
        process.join()


def _swing(parent: int) -> None:
    """It fights for the caches as well as for a core."""
    memory = bytearray(32 * 2**20)
    while os.getppid() == parent:
        busy_until = time.monotonic() + random.uniform(0.05, 1.5)
        while time.monotonic() < busy_until:
            memory.reverse()
            sum(range(200_000))
        time.sleep(random.uniform(0.05, 3))
