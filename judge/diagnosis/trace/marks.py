"""Finding where a search keeps its visited cells: in the board, a table, a set or a bit mask."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.diagnosis.trace.grids import Grids
from judge.diagnosis.trace.memory import Memory
from judge.model.replay import Cell

Cells = frozenset[Cell]
NONE: Cells = frozenset()
Around = Callable[[int], Collection[Cell | None]]
"""Gives the cells that the search is busy with at a moment."""

_BOARD, _TABLE, _SET, _MASK, _LIST = range(0, 10, 2)
"""Where there are several, the first is taken. One more stands for the same, with columns first."""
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


class VisitedCells:
    """Every variable that could be it is followed, and one is chosen at the end."""

    def __init__(
        self,
        memory: Memory,
        grids: Grids,
        source: str,
        answer: Sequence[Any],
        caches: Collection[str],
    ) -> None:
        """`answer` is the right board, if the answer is left in the board."""
        self._memory, self._grids, self._caches = memory, grids, caches
        self._answer_values = [value for row in answer for value in row]
        self._masks = {name for pair in _MASKED.findall(source) for name in pair if name}
        self._holders: dict[tuple[str, int], Holder] = {}

    def may_be_among(self, variables: Mapping[str, Any]) -> bool:
        return any(type(v) in (dict, list) or n in self._masks for n, v in variables.items())

    def observe(self, moment: int) -> None:
        if not self._grids.rows:
            return
        memory = self._memory
        innermost = {name: value for frame in memory.stack for name, value in memory.named(frame)}
        found: dict[tuple[str, int], Cells | None] = {}
        for name, value in innermost.items():
            if (type(value) in (dict, list) or name in self._masks) and name not in self._caches:
                found |= {(name, rank): c for rank, c in memory.cached(self._as_cells, value)}
        for key in found:
            self._holders.setdefault(key, Holder(*key))
        for key, holder in self._holders.items():
            cells = found.get(key, NONE)
            holder.is_ruled_out |= cells is None
            if cells is not None and cells != holder.last:
                holder.held[moment] = holder.last = cells

    def chosen(self, first_step: int, around: Around) -> tuple[str, dict[int, Cells]]:
        """Its name, and the marked cells by the moment from which they were."""
        found = []
        for holder in (each for each in self._holders.values() if not each.is_ruled_out):
            held = _as_marks(holder, first_step)
            is_fixed = len(set(holder.held.values()) - {NONE}) < 2
            if any(held.values()) and not (is_fixed and holder.rank >= _MASK):
                share = 1.0 if holder.rank == _BOARD else _agreement(held, around)
                if share > 1 / 2:
                    found.append((holder.rank // 2, -share, holder.name, held))
        return min(found, key=lambda each: each[:2], default=(0, 0, "", {}))[2:]

    def _as_cells(self, value: Any) -> list[tuple[int, Cells | None]]:
        """Its rank and its cells, if it could hold any. None for one that turns out not to."""
        memory, grids = self._memory, self._grids
        kind, items = memory.kind(value), memory.items(value) if type(value) is not str else None
        if grid := grids.of(value):
            changes = {c: v for c, v in grids.changes(grid).items() if v not in self._answer_values}
            is_of_flags = grid.is_board or all(each == 1 for each in changes.values())
            rank = _BOARD if grid.is_board else _TABLE
            return [(rank, frozenset(changes) if is_of_flags else None)]
        if type(value) is int:
            places = [place for place in range(value.bit_length()) if value >> place & 1]
            return [(_MASK, self._on_the_board(places) if value >= 0 else None)]
        if kind == "set":
            return self._either_way(_SET, memory.heap[value["ref"]][1])
        if kind == "dict":
            entries = memory.entries(value)
            is_of_flags = all(held in (0, 1) for _, held in entries)
            keys = [key for key, held in entries if held]
            return self._either_way(_SET, keys if is_of_flags else [None])
        return self._either_way(_LIST, items) if items and int not in map(type, items) else []

    def _either_way(self, rank: int, keys: Sequence[Any]) -> list[tuple[int, Cells | None]]:
        """Some write a cell as (x, y), with its column first."""
        return [
            (rank, self._on_the_board(keys)),
            (rank + 1, self._on_the_board(keys, is_reversed=True)),
        ]

    def _on_the_board(self, keys: Sequence[Any], is_reversed: bool = False) -> Cells | None:
        grids = self._grids
        cells = [
            divmod(key, grids.columns) if type(key) is int else self._memory.as_cell(key)
            for key in keys
        ]
        cells = [cell and (cell[1], cell[0]) for cell in cells] if is_reversed else cells
        inside = [wrapped for cell in cells if cell and (wrapped := grids.wrapped(cell))]
        return frozenset(inside) if len(inside) == len(cells) else None


def _as_marks(holder: Holder, first_step: int) -> dict[int, Cells]:
    """A set of the free cells starts full, and loses each cell that is visited."""
    before = [cells for moment, cells in holder.held.items() if moment <= first_step]
    later = {moment: cells for moment, cells in holder.held.items() if moment > first_step}
    free = max(before, key=len) if before and _SET <= holder.rank <= _MASK else NONE
    if len(free) > 1 and later and all(cells <= free for cells in later.values()):
        return {first_step: free - before[-1]} | {n: free - cells for n, cells in later.items()}
    return holder.held


def _agreement(held: Mapping[int, Cells], around: Around) -> float:
    """The share of its new marks that are on a cell which the search is busy with just then."""
    gains = zip(held.items(), [NONE, *held.values()], strict=False)
    hits = [not (now - old).isdisjoint(around(moment)) for (moment, now), old in gains if now - old]
    return sum(hits) / len(hits) if hits else 0.0
