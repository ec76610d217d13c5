"""Laying sections of text out so that together they fit one screen."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from judge.report.screen import Line, length, printable

INDENT, GAP = "  ", "    "


@dataclass(frozen=True)
class Section:
    lines: list[Line]
    least: int | None = None
    """For a section that may be cut to fit, the fewest lines to keep."""
    precious: bool = False
    """Whether to cut it only after all else has been tried."""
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


def titled(title: str, lines: Sequence[str], width: int) -> Section:
    body: list[Line] = [[(cut(f"  {line}", width), "")] for line in lines]
    return Section([[(cut(f"{title}:", width), "bold")], *body], least=2)


def table(heads: Sequence[str], rows: Sequence[Line], width: int | None) -> list[Line]:
    """Each span of a row is a cell. Given a width, the last column is cut to fit."""
    rows = [[(head, "dim") for head in heads], *rows]
    widths = [max(len(text) for text, _ in column) + 2 for column in zip(*rows, strict=True)][:-1]
    return [
        [
            *((text.ljust(wide), style) for (text, style), wide in zip(cells, widths, strict=True)),
            (cut(last, max(width - sum(widths), 12)) if width else last, last_style),
        ]
        for *cells, (last, last_style) in rows
    ]


def beside(left: list[Line], right: list[Line]) -> list[Line]:
    start = max(map(length, left)) + len(GAP) if left else len(INDENT)
    return [
        [*one, (" " * (start - length(one)), ""), *other] if other else one
        for one, other in ((one or [], other) for one, other in zip_longest(left, right))
    ]


def cut(text: str, width: int) -> str:
    text = printable(text)
    return text if len(text) <= width else f"{text[: max(width - 3, 1)]}..."


def fit(sections: Sequence[Section], width: int, height: int) -> list[Line]:
    """Shorten the longest sections that allow it, give up the gaps, and then shorten the rest."""
    sections = [section for section in sections if section.lines]
    # Lines that are meant to be copied are left for the terminal to wrap.
    height -= sum(max(length(line) - 1, 0) // width for each in sections for line in each.lines)
    kept = [len(section.lines) for section in sections]
    for precious, room in (False, height - len(sections) + 1), (True, height):
        while sum(kept) > room:
            spare = [
                lines - (section.least or lines) if section.precious is precious else 0
                for section, lines in zip(sections, kept, strict=True)
            ]
            if max(spare) <= 0:
                break
            kept[spare.index(max(spare))] -= 1
    gaps = height - sum(kept)
    fitted: list[Line] = []
    for place, (section, lines) in enumerate(zip(sections, kept, strict=True)):
        if place and gaps > 0 and not section.is_joined:
            gaps -= 1
            fitted.append([])
        fitted += _shorten(section.lines, lines)
    return fitted


def _shorten(lines: list[Line], count: int) -> list[Line]:
    """Keep both ends. The last line matters most."""
    if count == len(lines):
        return lines
    if count == 2:
        return [lines[0], lines[-1]]
    head = (count - 1) // 2
    return [*lines[:head], [("  ...", "dim")], *lines[-(count - 1 - head) :]]
