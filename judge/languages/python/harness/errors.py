"""Turning an exception into a reply in plain words."""

from __future__ import annotations

import io
import re
from collections import Counter
from collections.abc import Iterator
from types import TracebackType
from typing import Any, NoReturn

FILE_NAME = "<submission>"
_MAX_MESSAGE = 400
_MAX_FRAMES = 30


class WrongShape(Exception):
    """The file lacks what the judge must call."""


class DoesNotCompile(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class ReadsInput(EOFError):
    pass


class NoInput(io.TextIOBase):
    """Standard input. Reading it is an error that can be explained, where EOF would mislead."""

    def read(self, size: int | None = -1) -> NoReturn:
        raise ReadsInput

    def readline(self, size: int = -1) -> NoReturn:  # type: ignore[override]
        raise ReadsInput

    @property
    def buffer(self) -> NoInput:
        return self


def entries_of(traceback: TracebackType | None) -> Iterator[TracebackType]:
    """Outermost first."""
    while traceback:
        yield traceback
        traceback = traceback.tb_next


def own_entries(traceback: TracebackType | None) -> Iterator[TracebackType]:
    return (e for e in entries_of(traceback) if e.tb_frame.f_code.co_filename == FILE_NAME)


def own_frames(traceback: TracebackType | None) -> list[tuple[int, str, int]]:
    """The submission's frames, outermost first, with those of a recursion counted up."""
    counts: Counter[tuple[int, str]] = Counter()
    innermost = None
    for entry in own_entries(traceback):
        innermost = (entry.tb_lineno or 0, entry.tb_frame.f_code.co_name)
        counts[innermost] += 1
    if innermost:
        counts[innermost] = counts.pop(innermost)
    return [(line, name, times) for (line, name), times in counts.items()][-_MAX_FRAMES:]


def describe(error: BaseException, source: str = "") -> dict[str, Any]:
    frames = own_frames(error.__traceback__)
    has_room = not isinstance(error, MemoryError | RecursionError)
    values = _values(error.__traceback__, source) if source and has_room else {}
    error.__traceback__ = None  # Frees what the frames hold, which may be all of memory.
    stage, kind = "runtime", type(error).__name__
    if isinstance(error, MemoryError):
        return {"error": "memory", "frames": frames}
    if isinstance(error, RecursionError):
        return {"error": "stack overflow", "frames": frames}
    if isinstance(error, WrongShape):
        stage, kind, message = "compile", "signature", str(error)
    elif isinstance(error, DoesNotCompile):
        stage, kind, message = "compile", "syntax", str(error)
        frames = [(error.line, "", 1)] if error.line else []
    else:
        message = _explain(error)
    said = {"error": stage, "kind": kind, "message": message[:_MAX_MESSAGE]}
    return {**said, "frames": frames, "values": values}


def _values(traceback: TracebackType | None, source: str) -> dict[str, str]:
    from .locals import values_in

    try:
        *_, innermost = own_entries(traceback)
        return values_in(source.split("\n")[innermost.tb_lineno - 1], innermost.tb_frame)
    except Exception:  # They are a courtesy, and must not cost the reply.
        return {}


def _explain(error: BaseException) -> str:
    try:
        detail = str(error)
    except BaseException:
        detail = ""
    if isinstance(error, ReadsInput):
        return "It reads standard input, as input() does. The judge passes arguments instead."
    if isinstance(error, SystemExit):
        return f"It called sys.exit({detail}) instead of returning an answer."
    said = f"{type(error).__name__}: {detail}" if detail else type(error).__name__
    if isinstance(error, ModuleNotFoundError):
        return (
            f"{said}. Only the standard library, sortedcontainers and your files can be imported."
        )
    if re.match(r"'(dict_\w+|map|filter|zip)' object (is not subs|has no attribute 'sort)", detail):
        return f"{said}. That was a list in Python 2. In Python 3, put list(...) around it."
    if re.search(r"indices must be integers.*float|'float' object cannot be interpreted", detail):
        return f"{said}. In Python 3, / always gives a float, and // gives an integer."
    if detail == "string indices must be integers":  # Python 3.10 does not name the type.
        return f"{said}. If the index comes from /, which always gives a float, use // instead."
    if isinstance(error, NotImplementedError):
        return f"{said}. Is this still the starter? Write your solution in its place."
    return said
