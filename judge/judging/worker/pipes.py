"""A worker's three pipes, each served by a thread so that the judge never blocks on one."""

import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

END_OF_CALL = b"\xff\x1e\xfe"
"""Follows each call's prints. It cannot occur in UTF-8."""

MAX_REPLY_BYTES = 32 * 2**20
_CHUNK_BYTES = 2**16
_KEPT_BYTES, _LONG_KEPT_BYTES = 1500, 50_000
_GATHER_S = 0.0005
_MAX_CALLS = 100_000


def _chunks(pipe: IO[bytes]) -> Iterator[bytes]:
    """Small writes are gathered, since waking a reader costs the worker more than a small call."""
    while chunk := pipe.read(_CHUNK_BYTES):
        yield chunk
        if len(chunk) < _CHUNK_BYTES // 16:
            time.sleep(_GATHER_S)


class Requests:
    def __init__(self, pipe: IO[bytes]) -> None:
        self._lines: SimpleQueue[bytes | None] = SimpleQueue()
        threading.Thread(target=self._write, args=[pipe], daemon=True).start()

    def send(self, line: str) -> None:
        self._lines.put(f"{line}\n".encode())

    def close(self) -> None:
        self._lines.put(None)

    def _write(self, pipe: IO[bytes]) -> None:
        # A broken pipe means that the worker ended, which its replies show.
        with suppress(OSError), pipe:
            for line in iter(self._lines.get, None):
                rest = memoryview(line)
                while rest:
                    rest = rest[pipe.write(rest) :]


class Replies:
    """Lines from the worker. Reading stops for good if one batch sends too much."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.closed = False
        self.overflowed = False
        self.batch_bytes, self._most_bytes = 0, MAX_REPLY_BYTES
        self._arrived: SimpleQueue[bytes] = SimpleQueue()
        self._unfinished = bytearray()
        threading.Thread(target=self._read, args=[pipe], daemon=True).start()

    def begin_batch(self, most_bytes: int) -> None:
        self.batch_bytes, self._most_bytes = 0, most_bytes

    def take(self, wait_s: float) -> list[bytes]:
        """The lines that have arrived, if any do in time.

        They are joined here, since malloc keeps a huge line's memory for each thread that made one.
        """
        deadline = time.monotonic() + wait_s
        with suppress(Empty):
            while not self.closed:
                chunk = self._arrived.get(timeout=max(0.0, deadline - time.monotonic()))
                self.closed = not chunk
                finished, newline, rest = chunk.rpartition(b"\n")
                if newline:
                    lines = b"".join([self._unfinished, finished]).split(b"\n")
                    self._unfinished = bytearray(rest)
                    return lines
                self._unfinished += rest
        return []

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for chunk in _chunks(pipe):
                self.batch_bytes += len(chunk)
                if self.batch_bytes > self._most_bytes:
                    self.overflowed = True
                    break
                self._arrived.put(chunk)
        self._arrived.put(b"")


class Excerpt:
    """The two ends of some output, however long it is."""

    def __init__(self, end_bytes: int) -> None:
        self._end_bytes = end_bytes
        self._head = self._tail = b""
        self._length = 0

    def add(self, data: bytes) -> None:
        self._length += len(data)
        room = self._end_bytes - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-self._end_bytes :]

    def __str__(self) -> str:
        dropped = self._length - len(self._head) - len(self._tail)
        gap = f"\n[{dropped:,} bytes left out]\n".encode() if dropped else b""
        return (self._head + gap + self._tail).decode(errors="replace")


class Prints:
    """What the submission prints, cut into calls."""

    def __init__(self, pipe: IO[bytes]) -> None:
        self.long = False
        self._changed = threading.Condition()
        self._excerpts: dict[int, Excerpt] = {}
        self._ended_calls = 0
        self._closed = False
        threading.Thread(target=self._read, args=[pipe], daemon=True).start()

    def take(self, calls: int) -> dict[int, str]:
        """Wait for this many calls to end, or for the pipe to close, and start counting anew."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._ended_calls >= calls, timeout=0.5)
            excerpts, self._excerpts, self._ended_calls = self._excerpts, {}, 0
        return {call: str(excerpt) for call, excerpt in excerpts.items()}

    def _read(self, pipe: IO[bytes]) -> None:
        held = b""
        with suppress(OSError), pipe:
            for chunk in _chunks(pipe):
                data = held + chunk
                # A read may end inside END_OF_CALL.
                held = next(
                    (END_OF_CALL[:n] for n in (2, 1) if data.endswith(END_OF_CALL[:n])), b""
                )
                self._record(data.removesuffix(held))
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _record(self, data: bytes) -> None:
        with self._changed:
            for place, part in enumerate(data.split(END_OF_CALL)):
                if place > 0:
                    self._ended_calls += 1
                if part and self._ended_calls < _MAX_CALLS:
                    empty = Excerpt(_LONG_KEPT_BYTES if self.long else _KEPT_BYTES)
                    self._excerpts.setdefault(self._ended_calls, empty).add(part)
            self._changed.notify()
