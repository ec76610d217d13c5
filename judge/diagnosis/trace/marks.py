"""Finding where a search keeps its visited cells: in the board, a table, a set or a bit mask."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.diagnosis.trace.grids import Grids
from judge.diagnosis.trace.memory import Memory
from judge.model.replay import Cell

Cells = frozenset[Cell]
NONE: Cells = frozenset()

_BOARD, _TABLE, _SET, _MASK, _LIST = range(5)
"""Where there are several, the first of these is taken to hold the marks."""
_MEMO = re.compile(r"(?i)memo|cache|known|\bdp\b")
_MASKED = re.compile(r"([\w.]+)\s*(?:&(?!&)|\|(?!\|)|\^|>>)|(?<![&|])[&|]\s*([\w.]+)")


@dataclass
class Holder:
    """A variable that may hold the marks."""

    name: str
    rank: int
    held: dict[int, Cells] = field(default_factory=dict)
    """By the moment from which it did."""
    last: Cells = NONE
    is_ruled_out: bool = False


class Marks:
    """Every variable that could be it is followed, and one is chosen at the end."""

    def __init__(self, memory: Memory, grids: Grids, source: str) -> None:
        self._memory, self._grids = memory, grids
        self._masks = {name for pair in _MASKED.findall(source) for name in pair if name}
        self._holders: dict[tuple[str, int], Holder] = {}

    def may_be_among(self, variables: Mapping[str, Any]) -> bool:
        return any(type(v) in (dict, list) or n in self._masks for n, v in variables.items())

    def observe(self, moment: int) -> None:
        memory = self._memory
        innermost = {name: value for frame in memory.stack for name, value in memory.named(frame)}
        found: dict[tuple[str, int], Cells | None] = {}
        for name, value in innermost.items() if self._grids.rows else ():
            if (type(value) in (dict, list) or name in self._masks) and not _MEMO.search(name):
                found |= {(name, rank): c for rank, c in memory.cached(self._as_cells, value)}
        for key in found:
            self._holders.setdefault(key, Holder(*key))
        for key, holder in self._holders.items():
            cells = found.get(key, NONE)
            holder.is_ruled_out |= cells is None
            if cells is not None and cells != holder.last:
                holder.held[moment] = holder.last = cells

    def chosen(self, first_step: int, stepped_on: Cells) -> tuple[str, dict[int, Cells]]:
        """Its name, and the marked cells by the moment from which they were."""
        possible = (each for each in self._holders.values() if not each.is_ruled_out)
        for holder in sorted(possible, key=lambda each: each.rank):
            held = _as_marks(holder, first_step)
            ever = NONE.union(*held.values())
            is_fixed = holder.rank > _TABLE and len(set(holder.held.values()) - {NONE}) < 2
            is_used = holder.rank == _BOARD or ever & stepped_on
            if ever and is_used and (not is_fixed or (holder.rank == _SET and ever <= stepped_on)):
                return holder.name, held
        return "", {}

    def _as_cells(self, value: Any) -> list[tuple[int, Cells | None]]:
        """Its rank and its cells, if it could hold any. None for one that turns out not to."""
        memory, grids = self._memory, self._grids
        kind, items = memory.kind(value), memory.items(value) if type(value) is not str else None
        if grid := grids.of(value):
            changes = grids.changes(grid)
            is_of_flags = grid.is_board or all(each == 1 for each in changes.values())
            return [
                (_BOARD if grid.is_board else _TABLE, frozenset(changes) if is_of_flags else None)
            ]
        if type(value) is int:
            places = [place for place in range(value.bit_length()) if value >> place & 1]
            return [(_MASK, self._on_the_board(places) if value >= 0 else None)]
        if kind == "set":
            return [(_SET, self._on_the_board(memory.heap[value["ref"]][1]))]
        if kind == "dict":
            entries = memory.entries(value)
            keys = self._on_the_board([key for key, held in entries if held])
            return [(_SET, keys if all(held in (0, 1) for _, held in entries) else None)]
        return [(_LIST, self._on_the_board(items))] if items and int not in map(type, items) else []

    def _on_the_board(self, keys: Sequence[Any]) -> Cells | None:
        grids = self._grids
        cells = [
            divmod(key, grids.columns) if type(key) is int else self._memory.as_cell(key)
            for key in keys
        ]
        inside = [wrapped for cell in cells if cell and (wrapped := grids.wrapped(cell))]
        return frozenset(inside) if len(inside) == len(cells) else None


def _as_marks(holder: Holder, first_step: int) -> dict[int, Cells]:
    """A set of the free cells starts full, and loses each cell that is visited."""
    before = [cells for moment, cells in holder.held.items() if moment <= first_step]
    later = {moment: cells for moment, cells in holder.held.items() if moment > first_step}
    free = max(before, key=len) if before and holder.rank in (_SET, _MASK) else NONE
    if len(free) > 1 and later and all(cells <= free for cells in later.values()):
        return {first_step: free - before[-1]} | {n: free - cells for n, cells in later.items()}
    return holder.held
