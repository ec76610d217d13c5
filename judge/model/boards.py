"""Reading a board as people type it: for --case, for a problem's files and for the word games."""

import math
import re
from typing import Any, NamedTuple

from judge.model.errors import CannotJudge
from judge.model.signature import Case, Signature
from judge.model.types import BOARD, CHAR, Type, list_of

MAX_SIDE, MAX_TILE, MAX_TYPED = 50, 8, 20_000
HOLE = ""
BLANK = "x"
"""Stands in a cell whose letter does not matter."""
_SQUARES = 9, 16, 25
_QUOTED = re.compile(r"""["']([^"']*)["']""")
_TILE = re.compile(r"\(([a-z]+)\)|\[([a-z]+)\]|([a-z.])|(.)", re.DOTALL)


class Board(NamedTuple):
    tiles: tuple[str, ...]
    """In row order. A cell is its place here."""
    columns: int

    @property
    def rows(self) -> list[list[str]]:
        starts = range(0, len(self.tiles), self.columns)
        return [list(self.tiles[start : start + self.columns]) for start in starts]


def letters(rows: str) -> list[list[str]]:
    """A board written as "ab/cd", or with a row on each line. Each character is a cell."""
    return list(map(list, _rows(rows)))


def with_boards_spelled_out(signature: Signature, case: Case) -> Case:
    """One that is malformed is left for validation to refuse."""
    if signature.malformation(case):
        return case
    values = signature.values(case)
    return signature.with_values(case, (spelled_out(each.type, each.data) for each in values))


def spelled_out(declared: Type, value: Any) -> Any:
    """A board may be given as "ab/cd" or as ["ab", "cd"], and any row of letters as a string."""
    if isinstance(value, str) and declared in (BOARD, list_of(CHAR)):
        return letters(value) if declared == BOARD else list(value)
    if isinstance(value, list) and (row := declared.item) and row.item and row.leaf == CHAR:
        return [spelled_out(row, each) for each in value]
    return value


def read_board(typed: str, q: str = "q") -> Board:
    """A word game's, which may have holes and long tiles. `q` is what a bare q reads as."""
    if len(typed) > MAX_TYPED:
        raise _too_large(f"{len(typed):,} characters long")
    text = without_brackets(typed.lower().strip().strip("\ufeff"))
    rows = _rows("\n".join(map(str.strip, text.splitlines())))
    groups = [[_tiles(group, q) for group in re.findall(r"[^\s,]+", row)] for row in rows]
    if not any(groups):
        raise CannotJudge("the board is empty; type its letters, as in cats/orea/dent")
    is_split = len(rows) > 1 or "/" in text
    return _rectangle(_joined(groups) if is_split else _rows_of_one_line(groups[0]))


def without_brackets(text: str) -> str:
    """A board that was pasted as LeetCode writes it, such as [["a","b"],["c","d"]], as ab/cd/."""
    pasted = re.fullmatch(r"""(?:\w+\s*=\s*)?\[(\s*\[?\s*["'].*)\]\s*,?""", text, re.DOTALL)
    if not pasted:
        return text
    rows = re.findall(r"\[([^\[\]]*)\]", pasted[1])
    if not rows:
        return "".join(f"{row}/" for row in _QUOTED.findall(pasted[1]))
    tiles = (_QUOTED.findall(row) for row in rows)
    return "".join("".join(f"({t})" if len(t) > 1 else t for t in row) + "/" for row in tiles)


def _rows(text: str) -> list[str]:
    return [row for line in text.splitlines() if line for row in line.strip("/").split("/")]


def _tiles(text: str, q: str) -> list[str]:
    tiles = []
    for rounded, squared, single, stray in _TILE.findall(text):
        if stray:
            raise CannotJudge(
                f"the board holds {stray!r} where a tile should be; use a to z, . for a hole, "
                "and brackets for a tile of several letters, as in (qu)"
            )
        tile = rounded or squared or {"q": q, ".": HOLE}.get(single, single)
        if len(tile) > MAX_TILE:
            raise CannotJudge(f"a tile has {len(tile)} letters; the limit is {MAX_TILE}")
        tiles.append(tile)
    return tiles


def _joined(rows: list[list[list[str]]]) -> list[list[str]]:
    """Where slashes or lines split the rows, spaces and commas may only stand between tiles."""
    for number, groups in enumerate(rows, 1):
        if len(groups) > 1 and max(map(len, groups)) > 1:
            raise CannotJudge(
                f"row {number} is split again by spaces or commas, so its parts could be rows or "
                "tiles; split the rows in one way, and write a tile of several letters as (qu)"
            )
    return [[tile for group in groups for tile in group] for groups in rows]


def _rows_of_one_line(groups: list[list[str]]) -> list[list[str]]:
    if len(groups) in _SQUARES and max(map(len, groups)) == 1:
        raise CannotJudge(
            f"{len(groups)} separate letters could be a square or one column; "
            "type them without gaps, or split the rows with slashes"
        )
    if len(groups) > 1:
        return groups
    (tiles,) = groups
    if len(tiles) > MAX_SIDE**2:
        raise _too_large(f"{len(tiles):,} tiles")
    if len(tiles) not in _SQUARES:
        raise CannotJudge(
            f"the board has {len(tiles)} tiles, and only 9, 16 or 25 give its shape; "
            f"split the rows with slashes, or end a single row with one{_about_qu([tiles])}"
        )
    side = math.isqrt(len(tiles))
    return [tiles[start : start + side] for start in range(0, len(tiles), side)]


def _rectangle(rows: list[list[str]]) -> Board:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise CannotJudge(
                f"row {number} has {len(row)} tiles and row 1 has {len(rows[0])}; "
                f"make them equal, with . for a hole{_about_qu(rows)}"
            )
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise _too_large(f"{len(rows)}x{len(rows[0])}")
    return Board(tuple(tile for row in rows for tile in row), len(rows[0]))


def _about_qu(rows: list[list[str]]) -> str:
    if any("qu" in "".join(row) for row in rows):
        return "; qu on one tile is written (qu)"
    return ""


def _too_large(size: str) -> CannotJudge:
    return CannotJudge(f"the board is {size}; the limit is {MAX_SIDE}x{MAX_SIDE} tiles")
