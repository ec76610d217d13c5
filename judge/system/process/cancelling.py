"""Giving up on a run from another thread. Whatever waits for a process looks here as it waits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Event

_signal: ContextVar[Event | None] = ContextVar("cancelling", default=None)


class _Cancelled(BaseException):
    """Unwinds as Ctrl-C does, so the same clean-up runs."""


@contextmanager
def cancelled_by(signal: Event) -> Iterator[None]:
    token = _signal.set(signal)
    try:
        with suppress(_Cancelled):
            yield
    finally:
        _signal.reset(token)


def stop_if_cancelled() -> None:
    signal = _signal.get()
    if signal and signal.is_set():
        raise _Cancelled
