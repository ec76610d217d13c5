"""Putting styled lines on a terminal, or plain ones anywhere else."""

import json
import os
import sys
import threading
from collections.abc import Iterable
from contextlib import nullcontext
from importlib import import_module
from typing import TextIO

Styled = tuple[str, str]
"""Text, and its rich style."""

Line = list[Styled]

_PIPED_SIZE, _FEWEST_LINES = os.terminal_size((80, sys.maxsize)), 24
"""A pipe has room for everything."""


def size() -> os.terminal_size:
    try:
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
    except (OSError, ValueError):
        return _PIPED_SIZE
    return os.terminal_size((min(max(columns or 80, 40), 110), max(lines, _FEWEST_LINES)))


def length(line: Line) -> int:
    return sum(len(text) for text, _ in line)


def printable(text: str) -> str:
    """Control characters are written out, so that nobody's text can drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text.expandtabs(4))


def warm_up() -> None:
    """Do the slow part of `show` beforehand."""
    if _is_styled(sys.stdout):
        import_module("rich.console")


def show(lines: Iterable[Line]) -> None:
    if not _is_styled(sys.stdout):
        for line in lines:
            print(as_text(line), flush=True)
        return

    from rich.console import Console
    from rich.text import Text

    safe = [[(printable(text), style) for text, style in line] for line in lines]
    if safe:
        Console().print(Text("\n").join(Text.assemble(*line) for line in safe), soft_wrap=True)


def say(*texts: str, style: str = "") -> None:
    """Each on a line of its own, which is not wrapped."""
    show([(text, style)] for text in texts)


def show_json(report: object) -> None:
    print(json.dumps(report), flush=True)


def show_markdown(text: str, in_pages: bool = False) -> None:
    """Rendered on a terminal, and as it was written anywhere else."""
    text = "\n".join(map(printable, text.rstrip().split("\n")))
    if not sys.stdout.isatty():
        print(text, flush=True)
        return

    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(width=size().columns)
    os.environ.setdefault("LESS", "-FRX")  # Keep colours, and do not page what fits the screen.
    with console.pager(styles=True) if in_pages and sys.stdin.isatty() else nullcontext():
        console.print(Markdown(text, code_theme="ansi_dark", hyperlinks=False))


def clear() -> None:
    """Or, where that cannot be done, leave a gap."""
    if _is_styled(sys.stdout):
        from rich.console import Console

        Console().clear()
    else:
        print(flush=True)


def complain(message: str | None) -> None:
    if message:
        print(f"kata: {printable(message)}", file=sys.stderr, flush=True)


def as_text(line: Line) -> str:
    return "".join(printable(text) for text, _ in line).rstrip()


class StatusLine:
    """Says on a terminal's stderr what is going on, once the work has proved to be long."""

    _QUIET_S = 0.3

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._text = self._shown = ""
        self._quiet = True
        if sys.stderr.isatty():
            timer = threading.Timer(self._QUIET_S, self._start_showing)
            timer.daemon = True
            timer.start()

    def update(self, text: str) -> None:
        with self._lock:
            self._text = printable(text)[: size().columns - 1]
            self._draw()

    def close(self) -> None:
        self.update("")

    def _start_showing(self) -> None:
        with self._lock:
            self._quiet = False
            self._draw()

    def _draw(self) -> None:
        if not self._quiet and self._text != self._shown:
            blank = " " * len(self._shown)
            print("", blank, self._text, sep="\r", end="", file=sys.stderr, flush=True)
            self._shown = self._text


def _is_styled(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
