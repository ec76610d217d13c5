"""Laying sections of text out so that together they fit one screen."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import zip_longest

from judge.report.screen import Line, length, printable

INDENT, GAP = "  ", "    "


class Shortening(Enum):
    """The ways to make room on a small screen, in the order in which they are tried."""

    PLAIN_BOARD = auto()
    LISTING = auto()
    GAPS = auto()
    LARGE_BOARD = auto()


@dataclass(frozen=True)
class Section:
    lines: list[Line]
    shortenings: Mapping[Shortening, Callable[[int], list[Line]]] = field(default_factory=dict)
    """Each draws it again, as near as it can to the given number of lines."""
    is_joined: bool = False
    """Whether it follows the one before it without a gap."""


def paragraph(text: str, width: int, label: str = "", indent: str = "") -> list[Line]:
    rows = [
        row
        for line in (label + text).split("\n")
        for row in textwrap.wrap(printable(line), width - len(indent)) or [""]
    ]
    first = [(indent + rows[0][: len(label)], "bold"), (rows[0][len(label) :], "")]
    return [first, *([(indent + row, "")] for row in rows[1:])]


def restyled(lines: Sequence[Line], style: str) -> list[Line]:
    return [[(text, style) for text, _ in line] for line in lines]


def listing(title: str, items: Sequence[str], width: int) -> Section:
    """Such as what a call printed. On a small screen only its end is shown."""
    rows = [printable(item) for item in items]

    def its_end(room: int) -> list[Line]:
        kept = rows[-max(room - 1, 1) :]
        share = f" (the last {len(kept)} of {len(rows):,} lines)" if len(kept) < len(rows) else ""
        body: list[Line] = [[(cut(INDENT + row, width), "")] for row in kept]
        return [[(f"{title}{share}:", "bold")], *body]

    whole: list[Line] = [[(INDENT + row, "")] for row in rows]
    return Section([[(f"{title}:", "bold")], *whole], {Shortening.LISTING: its_end})


def table(heads: Sequence[str], rows: Sequence[Line], width: int | None) -> list[Line]:
    """Each span of a row is a cell. Given a width, the last column is cut to fit."""
    rows = [[(head, "dim") for head in heads], *rows]
    widths = [max(len(text) for text, _ in column) + 2 for column in zip(*rows, strict=True)][:-1]
    lines = []
    for *cells, (last, last_style) in rows:
        line = [
            (text.ljust(wide), style) for (text, style), wide in zip(cells, widths, strict=True)
        ]
        if width:
            last = cut(last, max(width - sum(widths), 12))
        lines.append([*line, (last, last_style)])
    return lines


def beside(left: list[Line], right: list[Line]) -> list[Line]:
    start = max(map(length, left)) + len(GAP) if left else len(INDENT)
    return [
        [*one, (" " * (start - length(one)), ""), *other] if other else one
        for one, other in zip_longest(left, right, fillvalue=Line())
    ]


def cut(text: str, width: int) -> str:
    text = printable(text)
    return text if len(text) <= width else f"{text[: max(width - 3, 1)]}..."


def fit(sections: Sequence[Section], width: int, height: int) -> list[Line]:
    """No sentence is ever shortened, so what cannot be made to fit is left to scroll."""
    sections = [section for section in sections if section.lines]
    gaps = [place for place, section in enumerate(sections) if place and not section.is_joined]
    drawn = [section.lines for section in sections]

    def rows(lines: Sequence[Line]) -> int:
        """Lines that are meant to be copied are left for the terminal to wrap."""
        return sum(max(length(line) - 1, 0) // width + 1 for line in lines)

    def excess() -> int:
        return sum(map(rows, drawn)) + len(gaps) - height

    for shortening in Shortening:
        while shortening is Shortening.GAPS and gaps and excess() > 0:
            gaps.pop()
        for place, section in enumerate(sections):
            if shortening in section.shortenings and excess() > 0:
                shorter = section.shortenings[shortening](rows(drawn[place]) - excess())
                drawn[place] = min(drawn[place], shorter, key=rows)
    fitted: list[Line] = []
    for place, lines in enumerate(drawn):
        fitted += [[], *lines] if place in gaps else lines
    return fitted
