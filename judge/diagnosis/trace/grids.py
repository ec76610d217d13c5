"""Telling the board, its copies and tables of its shape from a submission's other containers."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from judge.diagnosis.trace.memory import Memory, number_of
from judge.diagnosis.trace.recording import RawEvent
from judge.model.replay import Cell

Contents = dict[Cell, Any]
MISSING = {"text": "gone"}
"""What a board that is kept in a dict holds, where a key has been taken out."""


class FoundGrid(NamedTuple):
    value: Any
    is_board: bool
    """If not, it began with one value everywhere, as a table of visited cells or of counts does."""
    margin: int | None
    """The rows of padding above it. None if it is one flat list, or a dict."""
    filling: Any = None


class Grids:
    def __init__(self, memory: Memory, board: Sequence[Sequence[Any]]) -> None:
        self._memory, self.rows, self.columns = memory, len(board), len(board[0]) if board else 0
        self.original = {(r, c): board[r][c] for r, c in product(*map(range, self.shape))}
        self._known: dict[int, FoundGrid] = {}
        self._refused: set[int] = set()
        self._indexed: set[int | None] = set()
        """A flat list may hold words, so it is taken for a grid only once it is among these."""
        self._ever_held: set[Cell] = set()
        """By a board that is a dict, which may leave out walls."""
        self._rows: dict[int | str, tuple[FoundGrid, int]] = {}
        """For a row's number or text: its grid, and the index by which it was last reached."""
        self.given: FoundGrid | None = None
        """The board that was passed in."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    def note_the_inputs(self, values: Sequence[Any]) -> None:
        """One that follows the board, such as a list of words, may happen to look like it."""
        for value in values:
            if not self.given:
                self.of(value)
            elif (number := number_of(value)) is not None and number not in self._known:
                self._refused.add(number)

    def of(self, value: Any) -> FoundGrid | None:
        number = number_of(value)
        if number is None or number in self._refused or not self.rows:
            return None
        if number not in self._known and (grid := self._recognised(value)):
            self._known[number] = grid
            if grid.is_board and not self.given:
                self.given = grid
            for index, row in enumerate(self._memory.items(value) or ()):
                self._note_row(row, grid, index)
        return self._known.get(number)

    def contents(self, grid: FoundGrid) -> Contents:
        return self._memory.cached(self._contents, grid.value)

    def _contents(self, value: Any) -> Contents:
        grid = self._known[value["ref"]]
        found = self._read(grid.value, grid.margin) or {}
        if self._memory.kind(grid.value) != "dict":
            return found
        self._ever_held.update(found)
        return {cell: found.get(cell, MISSING) for cell in self._ever_held}

    def changes(self, grid: FoundGrid) -> Contents:
        """The cells that are not as they began."""
        cells = self.contents(grid).items()
        if grid.is_board:
            return {cell: value for cell, value in cells if value != self.original.get(cell)}
        return {cell: value for cell, value in cells if value and value != grid.filling}

    def cell_at(self, event: RawEvent) -> tuple[FoundGrid, Cell] | None:
        """The one that a `get` or a `set` reaches, by the indexes as they were written."""
        whole, index = event["in"], event["at"]
        self._indexed.add(number_of(whole))
        if grid := self.of(whole):
            if self._memory.kind(whole) == "dict":
                cell = self._memory.as_cell(index)
                return (grid, cell) if cell else None
            if type(index) is not int:
                return None
            if grid.margin is None:
                return grid, divmod(index, self.columns)
            rows = self._memory.items(whole) or []
            if -len(rows) <= index < len(rows):
                self._note_row(rows[index], grid, index)
            return None
        key = whole if type(whole) is str else number_of(whole)
        if key is None or key not in self._rows or type(index) is not int:
            return None
        # Another string, such as the word, may have the letters of a row.
        grid, row = self._rows.pop(key) if type(key) is str else self._rows[key]
        return grid, (row - (grid.margin or 0), index - (grid.margin or 0))

    def wrapped(self, cell: Cell) -> Cell | None:
        """As the language takes an index below 0. None if it is off the board even so."""
        row, column = cell
        if not self._memory.wraps:
            return cell if cell in self.original else None
        is_inside = -self.rows <= row < self.rows and -self.columns <= column < self.columns
        return (row % self.rows, column % self.columns) if is_inside else None

    def _note_row(self, row: Any, grid: FoundGrid, index: int) -> None:
        key = row if type(row) is str else number_of(row)
        if key is not None and grid.margin is not None:
            self._rows[key] = grid, index

    def _recognised(self, value: Any) -> FoundGrid | None:
        if number_of(value) in self._rows:
            return None
        for margin in 0, 1, None:
            if not (cells := self._read(value, margin)):
                continue
            changed = [cell for cell, held in cells.items() if held != self.original.get(cell)]
            if self._memory.kind(value) == "dict":
                is_board = not changed and bool not in map(type, cells.values())
                return FoundGrid(value, True, None) if is_board else None
            is_uniform = bool(changed) and len(set(map(str, cells.values()))) == 1
            is_filled = is_uniform and type(cells[0, 0]) is int
            is_blank = self.given and (is_filled or not any(cells.values()))
            if not is_blank and not is_uniform and self._is_a_copy(cells, changed):
                return FoundGrid(value, True, margin)
            if is_blank or all(type(each) is bool for each in cells.values()):
                return FoundGrid(value, False, margin, cells[0, 0] if is_filled else None)
            self._refused.add(value["ref"])
        return None

    def _is_a_copy(self, cells: Contents, changed: Sequence[Cell]) -> bool:
        """It may have been made with some cells marked, all by one value."""
        is_alike = any(type(held) is type(self.original[cell]) for cell, held in cells.items())
        marks = {str(cells[cell]) for cell in changed}
        is_lettered = any(each.isalpha() and len(each) == 1 for each in marks)
        return is_alike and not is_lettered and len(marks) <= 1 and len(changed) < len(cells)

    def _read(self, value: Any, margin: int | None) -> Contents | None:
        memory = self._memory
        if memory.kind(value) == "dict":
            keyed = {memory.as_cell(key): held for key, held in memory.entries(value)}
            cells = {cell: held for cell, held in keyed.items() if cell}
            return cells if margin is None and len(cells) == len(keyed) else None
        items = memory.items(value) or []
        if margin is None:
            is_flat = len(items) == len(self.original) > 1 and not any(map(number_of, items))
            is_flat = is_flat and number_of(value) in self._indexed
            return dict(zip(self.original, items, strict=True)) if is_flat else None
        if len(items) != self.rows + 2 * margin:
            return None
        rows = [memory.items(row) or [] for row in items]
        if {len(row) for row in rows} != {self.columns + 2 * margin} or type(items[0]) is list:
            return None
        return {(r, c): rows[r + margin][c + margin] for r, c in self.original}
