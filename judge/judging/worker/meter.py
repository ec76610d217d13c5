"""Holding one batch of calls to its limits."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from judge.model.program import CPU, MEMORY, MEMORY_BYTES, Limit, NoAnswer
from judge.model.verdict import Verdict
from judge.system.pace import pace_now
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
_HOG_BYTES = 128 * 2**20
_HOG_GRACE_S = 3.0
_HOG_STEP_BYTES = 4 * 2**20
_LONGEST_GAP_S = 0.25
_WORTH_CORRECTING, _ALWAYS_CORRECTED_S = 1 / 3, 0.3
_CORRECT_EVERY_S = 0.05
_SHARES_ALLOWED = 2

ShareOf = Callable[[int], float]
"""What share of a batch its first so many inputs are."""


class Meter:
    def __init__(
        self, child: Child, limit: Limit, overhead_bytes: int, share_of: ShareOf = lambda _: 1.0
    ) -> None:
        self._child, self._limit, self._overhead_bytes = child, limit, overhead_bytes
        self._share_of = share_of
        self._first = self._last = child.usage() or Usage()
        self._read_at = time.monotonic()
        self._wall_s = self._queued_s = 0.0
        self._grew_at_s, self._grew_to = 0.0, self._first.memory_bytes
        self._charged_s = self._charged_up_to_s = 0.0
        self._correction = 1.0

    @property
    def cpu_s(self) -> float:
        """As it would have been at the limit's pace."""
        return self._charged_s + (self._spent_s - self._charged_up_to_s) * self._correction

    @property
    def idle_s(self) -> float:
        return max(0.0, self._wall_s - self._spent_s - self._queued_s)

    @property
    def _spent_s(self) -> float:
        return self._last.cpu_s - self._first.cpu_s

    @contextmanager
    def judges_turn(self) -> Iterator[None]:
        """A worker that has answered everything may be waiting for the judge to catch up."""
        began = time.monotonic()
        yield
        self._wall_s -= min(time.monotonic() - began, _LONGEST_GAP_S)

    def poll(self, answered: int = 0) -> NoAnswer | None:
        """The limit that a running batch has broken, if any. Cheap enough to call in a loop."""
        if time.monotonic() - self._read_at < POLL_S:
            return None
        # By the reading before, since the replies that were sent by then have all arrived.
        behind = self._falling_behind(answered)
        fault = self.read() or behind
        return None if fault and fault.kind == CPU and self._is_filling_memory() else fault

    def read(self) -> NoAnswer | None:
        """Measure now."""
        now = time.monotonic()
        # A longer gap is the judge's own, such as a laptop's sleep, and is not charged.
        self._wall_s += min(now - self._read_at, _LONGEST_GAP_S)
        self._read_at = now
        self._take(self._child.usage() or self._last)
        self._correct_for_the_pace()
        if self._last.memory_bytes > self._grew_to + _HOG_STEP_BYTES:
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

    def _correct_for_the_pace(self) -> None:
        """A busy neighbour stretches CPU time, so the yardstick is run where the program runs."""
        limit, uncharged_s = self._limit, self._spent_s - self._charged_up_to_s
        nearest_s = min(limit.cpu_s, limit.head_start_s or limit.cpu_s)
        first_s = min(_WORTH_CORRECTING * nearest_s, _ALWAYS_CORRECTED_S)
        if limit.pace and self._spent_s > first_s and uncharged_s > min(first_s, _CORRECT_EVERY_S):
            with self.judges_turn(), self._child.standing_aside():
                self._correction = limit.pace / pace_now()
            self._charged_s, self._charged_up_to_s = self.cpu_s, self._spent_s

    def _falling_behind(self, answered: int) -> NoAnswer | None:
        limit = self._limit
        if limit.head_start_s is None or self.cpu_s <= limit.head_start_s:
            return None
        if self.cpu_s <= _SHARES_ALLOWED * self._share_of(answered + 1) * limit.cpu_s:
            return None
        message = (
            f"It was stopped after {self.cpu_s:.2f} s of CPU time, since at that rate it would "
            f"need over twice the {limit.cpu_s:g} s allowed."
        )
        return NoAnswer(Verdict.TLE, CPU, message)

    def _is_filling_memory(self) -> bool:
        """Filling memory can cost more CPU than a test has, so a hog may run on to earn its MLE."""
        return (
            self._grew_to > _HOG_BYTES
            and self.cpu_s - self._grew_at_s < _LONGEST_GAP_S
            and self.cpu_s < self._limit.cpu_s + _HOG_GRACE_S
        )
