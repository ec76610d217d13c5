"""Giving up on a run. Whatever waits for a process looks here as it waits."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from threading import Event

_reasons: ContextVar[tuple[Callable[[], bool], ...]] = ContextVar("cancelling", default=())


class _Cancelled(BaseException):
    """Unwinds as Ctrl-C does, so the same clean-up runs."""


def cancelled_by(signal: Event) -> AbstractContextManager[None]:
    return _cancelled_when(signal.is_set)


def cancelled_at(deadline: float) -> AbstractContextManager[None]:
    """`deadline` is a time of time.monotonic()."""
    return _cancelled_when(lambda: time.monotonic() > deadline)


def stop_if_cancelled() -> None:
    if any(holds() for holds in _reasons.get()):
        raise _Cancelled


@contextmanager
def _cancelled_when(holds: Callable[[], bool]) -> Iterator[None]:
    """Inside another such block, the outer reason still ends both."""
    token = _reasons.set((*_reasons.get(), holds))
    try:
        with suppress(_Cancelled):
            yield
    finally:
        _reasons.reset(token)
    stop_if_cancelled()
