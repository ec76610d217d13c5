"""Putting styled lines on a terminal, or plain ones anywhere else."""

import os
import sys
import time
from collections.abc import Iterable
from typing import TextIO

Span = tuple[str, str]
"""Text, and its rich style."""

Line = list[Span]

_PIPED_SIZE = os.terminal_size((80, 24))


def size() -> os.terminal_size:
    try:
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
    except (OSError, ValueError):
        return _PIPED_SIZE
    return os.terminal_size((min(max(columns or 80, 40), 110), max(lines, _PIPED_SIZE.lines)))


def length(line: Line) -> int:
    return sum(len(text) for text, _ in line)


def printable(text: str) -> str:
    """Control characters are written out, so that nobody's text can drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text.expandtabs(4))


def show(lines: Iterable[Line]) -> None:
    safe = [[(printable(text), style) for text, style in line] for line in lines]
    if not _is_styled(sys.stdout):
        for line in safe:
            print("".join(text for text, _ in line).rstrip(), flush=True)
        return

    from rich.console import Console
    from rich.text import Text

    Console().print(Text("\n").join(Text.assemble(*line) for line in safe), soft_wrap=True)


class StatusLine:
    """Says on a terminal's stderr what is going on, once the work has proved to be long."""

    _QUIET_S = 0.3

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._shown = ""

    def update(self, text: str) -> None:
        if sys.stderr.isatty() and time.monotonic() - self._started > self._QUIET_S:
            self.close()
            self._shown = printable(text)[: size().columns - 1]
            print(self._shown, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown:
            print("", " " * len(self._shown), "", sep="\r", end="", file=sys.stderr, flush=True)
        self._shown = ""


def _is_styled(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
