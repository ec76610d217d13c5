"""Giving up on a run from another thread. Whatever waits for a process looks here as it waits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Event

_signals: ContextVar[tuple[Event, ...]] = ContextVar("cancelling", default=())


class _Cancelled(BaseException):
    """Unwinds as Ctrl-C does, so the same clean-up runs."""


@contextmanager
def cancelled_by(signal: Event) -> Iterator[None]:
    """Inside another such block, the outer signal still ends both."""
    token = _signals.set((*_signals.get(), signal))
    try:
        with suppress(_Cancelled):
            yield
    finally:
        _signals.reset(token)
    stop_if_cancelled()


def stop_if_cancelled() -> None:
    if any(map(Event.is_set, _signals.get())):
        raise _Cancelled
