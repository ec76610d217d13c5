"""Inputs that are one step simpler than a given one, by its types. They may be out of bounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from operator import methodcaller
from string import ascii_lowercase
from typing import Any

from judge.catalog.hidden_tests import reference_solver
from judge.model.boards import BLANK
from judge.model.problem import Problem
from judge.model.signature import Case, Value
from judge.model.types import CHAR, INT, STRING, Type, is_rectangle

_LARGEST_FOR_PAIRS = 36


class Simplifier:
    """A value is known by its place among the signature's values of a case."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._signature = problem, problem.signature
        self.steps: Sequence[Callable[[Case], Iterator[Case]]] = [
            self.filled_in,
            self.cuts,
            self.cuts_everywhere,
            self.plainer_values,
            self.paired_steps,
        ]

    def complexity(self, case: Case) -> tuple[int, int, int]:
        """Its size, then how many cells matter, then how large its numbers are."""
        values = self._signature.values(case)
        if self._problem.blank is None:
            weight = sum({BLANK: 0, 0: 0, BLANK.upper(): 1}.get(cell, 2) for cell in _cells(values))
        else:
            weight = _cells(values).count(self._problem.blank)
        numbers = [n for each in values if _has_numbers(each) for n in each.type.leaves(each.data)]
        return self._signature.size(case), weight, sum(map(abs, numbers))

    def filled_in(self, case: Case) -> Iterator[Case]:
        """A puzzle, with some of its empty cells taken from the right answer."""
        name, blank = self._signature.in_place, self._problem.blank
        if not name or blank is None:
            return
        solved = next(reference_solver(self._problem)([case]))
        empty = [
            (r, c) for r, row in enumerate(case[name]) for c, v in enumerate(row) if v == blank
        ]
        for left in shorter(empty):
            board = [row.copy() for row in solved]
            for row, column in left:
                board[row][column] = blank
            yield {**case, name: board}

    def cuts(self, case: Case) -> Iterator[Case]:
        """Without some calls, rows, columns, words or letters."""
        yield from self._fewer_calls(case)
        values = self._signature.values(case)
        yield from map(partial(self._changed, case), _cuts_before_cells(values))
        # In turns, so that an input that cannot be cut does not use up the time of one that can.
        for turn in zip_longest(*(_cuts(each.type, each.data) for each in values)):
            for place, data in enumerate(turn):
                if data is not None:
                    yield self._changed(case, {place: data})

    def cuts_everywhere(self, case: Case) -> Iterator[Case]:
        """Without some run of letters wherever it occurs, so that texts which matched still do."""
        values = self._signature.values(case)
        for text in _texts(values)[:8]:
            for start, end in _spans(len(text)):
                cut = methodcaller("replace", text[start:end], "")
                yield self._with_leaves(case, lambda each: each.type.leaf == STRING, cut)

    def plainer_values(self, case: Case) -> Iterator[Case]:
        values = self._signature.values(case)
        for place, grid in _grids(values).items():
            if values[place].type.leaf == INT:
                ranks = sorted({0, *(cell for row in grid for cell in row)})
                for change in partial(min, 1), ranks.index, lambda cell: -(-cell // 2):
                    yield self._changed(case, {place: [list(map(change, row)) for row in grid]})
        blanks = [BLANK, BLANK.upper()] if BLANK.upper() in _cells(values) else [BLANK]
        yield from self._edits(case, lambda c: [0, 1, c // 2, c - 1] if type(c) is int else blanks)
        yield from self._smaller_numbers(case, values)

    def paired_steps(self, case: Case) -> Iterator[Case]:
        """A cut and a second change, for when neither will do alone: a row and a letter, say."""
        if self._signature.size(case) > _LARGEST_FOR_PAIRS:
            return
        cells = sorted(set(_cells(self._signature.values(case))), key=lambda c: (str(type(c)), c))
        smaller = list(self.cuts(case))
        for cut in smaller:
            yield from self.cuts(cut)
        for cut in smaller:
            yield from self._edits(cut, lambda _: cells)

    def relettered(self, case: Case) -> Iterator[Case]:
        """With the letters a, b, c in the order in which they are met, unless it has them so."""
        values = self._signature.values(case)
        loose = (v.type.leaves(v.data) for v in values if v.type.leaf == CHAR and not _is_grid(v))
        met = [*"".join(_texts(values)), *(letter for letters in loose for letter in letters)]
        met += (cell for cell in _cells(values) if isinstance(cell, str) and cell != BLANK)
        letters = dict.fromkeys(filter(str.isalpha, met))
        names = dict(zip(map(ord, letters), ascii_lowercase.replace(BLANK, ""), strict=False))
        rename = methodcaller("translate", names)
        renamed = self._with_leaves(case, lambda each: each.type.leaf in (CHAR, STRING), rename)
        if renamed != case:
            yield renamed

    def _fewer_calls(self, case: Case) -> Iterator[Case]:
        """The constructor's stays."""
        if self._signature.operations:
            names, arguments = (case[key] for key in self._signature.keys)
            for start, end in _spans(len(names) - 1):
                fewer = (each[: start + 1] + each[end + 1 :] for each in (names, arguments))
                yield dict(zip(self._signature.keys, fewer, strict=True))

    def _smaller_numbers(self, case: Case, values: Sequence[Value]) -> Iterator[Case]:
        """Equal numbers stay equal, as keys must. None becomes 0, which many problems rule out."""

        def is_loose(value: Value) -> bool:
            return _has_numbers(value) and not _is_grid(value)

        met = {n for each in values if is_loose(each) for n in each.type.leaves(each.data)}
        ranks = {n: rank for rank, n in enumerate(sorted(n for n in met if n > 0), 1)}
        changes = [ranks, *({n: less} for n in sorted(met) if n > 1 for less in (1, n // 2, n - 1))]
        changes += ({n: less} for n in sorted(met) if n < -1 for less in (-1, -(-n // 2)))
        for change in filter(None, changes):
            yield self._with_leaves(case, is_loose, partial(_looked_up, change))

    def _edits(self, case: Case, replacements: Callable[[Any], Sequence[Any]]) -> Iterator[Case]:
        for place, grid in _grids(self._signature.values(case)).items():
            for r, row in enumerate(grid):
                for c, cell in enumerate(row):
                    for other in replacements(cell):
                        if other != cell and type(other) is type(cell):
                            edited = [*row[:c], other, *row[c + 1 :]]
                            yield self._changed(case, {place: [*grid[:r], edited, *grid[r + 1 :]]})

    def _changed(self, case: Case, changes: Mapping[int, Any]) -> Case:
        values = enumerate(self._signature.values(case))
        return self._signature.with_values(case, (changes.get(i, each.data) for i, each in values))

    def _with_leaves(
        self, case: Case, applies: Callable[[Value], bool], change: Callable[[Any], Any]
    ) -> Case:
        values = self._signature.values(case)
        data = (v.type.with_leaves(v.data, change) if applies(v) else v.data for v in values)
        return self._signature.with_values(case, data)


def shorter(items: Any) -> Iterator[Any]:
    """A list or string without one run of items, longest runs first. Something is always left."""
    return (items[:start] + items[end:] for start, end in _spans(len(items)))


def _spans(length: int) -> Iterator[tuple[int, int]]:
    width = length
    while width > 1:
        width = (width + 1) // 2
        # A short list is worth trying at every offset.
        for start in reversed(range(0, length, 1 if length <= 12 else width)):
            if length > 12 or start + width <= length:
                yield start, start + width


def _cuts(declared: Type, data: Any) -> Iterator[Any]:
    """Rows of one length stay so: a problem may rely on that without saying it."""
    if declared.is_cell or not (declared.item or declared == STRING):
        return
    yield from shorter(data)
    if declared.is_grid and is_rectangle(data):
        for start, end in _spans(len(data[0])):
            yield [row[:start] + row[end:] for row in data]
    elif declared.item:
        for place, item in enumerate(data):
            for cut in _cuts(declared.item, item):
                yield [*data[:place], cut, *data[place + 1 :]]


def _cuts_before_cells(values: Sequence[Value]) -> Iterator[dict[int, Any]]:
    """Without a row or a column, where the input also names cells, which must move with it."""
    named = {place: each.data for place, each in enumerate(values) if each.type.is_cell}

    if not named:
        return

    def moved(index: int, gone: int) -> int:
        return max(index - 1 if index >= gone else index, 0)

    for place, grid in _grids(values).items():
        for r in range(len(grid)):
            cells = {at: [moved(row, r), column] for at, (row, column) in named.items()}
            yield {place: grid[:r] + grid[r + 1 :], **cells}
        for c in range(len(grid[0])):
            cells = {at: [row, moved(column, c)] for at, (row, column) in named.items()}
            yield {place: [row[:c] + row[c + 1 :] for row in grid], **cells}


def _is_grid(value: Value) -> bool:
    return value.type.is_grid and value.type.leaf in (CHAR, INT) and is_rectangle(value.data)


def _has_numbers(value: Value) -> bool:
    return value.type.leaf == INT and not value.type.has_cells


def _grids(values: Sequence[Value]) -> dict[int, list[list[Any]]]:
    return {place: each.data for place, each in enumerate(values) if _is_grid(each)}


def _cells(values: Sequence[Value]) -> list[Any]:
    return [cell for grid in _grids(values).values() for row in grid for cell in row]


def _texts(values: Sequence[Value]) -> list[str]:
    return [text for v in values if v.type.leaf == STRING for text in v.type.leaves(v.data)]


def _looked_up(changes: Mapping[int, int], number: int) -> int:
    return changes.get(number, number)
