"""Holding one batch of calls to its limits."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from judge.model.program import CPU, MEMORY, MEMORY_BYTES, Limit, NoAnswer
from judge.model.verdict import Verdict
from judge.system.process.child import Child, Usage
from judge.system.process.confinement import address_space_mb

POLL_S = 0.02

_OR_LESS = f", or than the {mb:,} MB of ulimit -v" if (mb := address_space_mb()) else ""
OUT_OF_MEMORY = NoAnswer(
    Verdict.MLE,
    MEMORY,
    f"It needed more than the {MEMORY_BYTES // 2**20} MB of memory allowed{_OR_LESS}.",
)

_MOST_THREADS = 40
_MUCH_BYTES = 128 * 2**20
_FILLING_GRACE_S = 3.0
_GROWTH_BYTES = 4 * 2**20
_LONGEST_GAP_S = 0.25


class Meter:
    def __init__(self, child: Child, limit: Limit, overhead_bytes: int) -> None:
        self._child, self._limit, self._overhead_bytes = child, limit, overhead_bytes
        self._first = self._last = child.usage() or Usage()
        self._read_at = time.monotonic()
        self._wall_s = self._queued_s = 0.0
        self._grew_at_s, self._grew_to = 0.0, self._first.memory_bytes

    @property
    def cpu_s(self) -> float:
        return self._last.cpu_s - self._first.cpu_s

    @property
    def idle_s(self) -> float:
        return max(0.0, self._wall_s - self.cpu_s - self._queued_s)

    @contextmanager
    def judges_turn(self) -> Iterator[None]:
        """A worker that has answered everything may be waiting for the judge to catch up."""
        began = time.monotonic()
        yield
        self._wall_s -= min(time.monotonic() - began, _LONGEST_GAP_S)

    def poll(self) -> NoAnswer | None:
        """The limit that a running batch has broken, if any. Cheap enough to call in a loop."""
        if time.monotonic() - self._read_at < POLL_S:
            return None
        fault = self.read()
        return None if fault and fault.kind == CPU and self._is_filling_memory() else fault

    def read(self) -> NoAnswer | None:
        """Measure now."""
        now = time.monotonic()
        # A longer gap is the judge's own, such as a laptop's sleep, and is not charged.
        self._wall_s += min(now - self._read_at, _LONGEST_GAP_S)
        self._read_at = now
        self._take(self._child.usage() or self._last)
        if self._last.memory_bytes > self._grew_to + _GROWTH_BYTES:
            self._grew_at_s, self._grew_to = self.cpu_s, self._last.memory_bytes

        if self._last.memory_bytes > MEMORY_BYTES + self._overhead_bytes:
            return OUT_OF_MEMORY
        if self._last.threads > _MOST_THREADS:
            message = f"It started more than {_MOST_THREADS} threads and processes."
            return NoAnswer(Verdict.RE, "threads", message)
        if self.cpu_s > self._limit.cpu_s:
            return NoAnswer(
                Verdict.TLE, CPU, f"It used up its {self._limit.cpu_s:g} s of CPU time."
            )
        if self.idle_s > self._limit.idle_s:
            message = "It sat idle for too long: it is sleeping, or waiting for something."
            return NoAnswer(Verdict.TLE, "idle", message)
        return None

    def _take(self, usage: Usage) -> None:
        """A thread or process that ends drops out of the totals, but its time was not idle."""
        self._queued_s += max(0.0, usage.queued_s - self._last.queued_s)
        self._last = usage._replace(cpu_s=max(usage.cpu_s, self._last.cpu_s))

    def _is_filling_memory(self) -> bool:
        """Filling memory can cost more CPU than a test has, so it may go on until it is an MLE."""
        return (
            self._grew_to > _MUCH_BYTES
            and self.cpu_s - self._grew_at_s < _LONGEST_GAP_S
            and self.cpu_s < self._limit.cpu_s + _FILLING_GRACE_S
        )
