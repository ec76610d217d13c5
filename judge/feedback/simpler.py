"""The inputs that are one step simpler than a given one. They may be out of bounds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from operator import methodcaller
from string import ascii_lowercase
from typing import Any

from judge.model.signature import Case
from judge.model.size import size

BLANK = "x"
"""Stands in a cell whose letter does not matter."""

_LARGEST_FOR_PAIRS = 36


def complexity(case: Case) -> tuple[int, int, int]:
    """Its size, then how many cells matter, then how large its numbers are."""
    cells = [cell for grid in _grids(case).values() for row in grid for cell in row]
    marked = sum({BLANK: 0, 0: 0, BLANK.upper(): 1}.get(cell, 2) for cell in cells)
    magnitude = sum(abs(cell) for cell in cells if isinstance(cell, int))
    return size(case), marked, magnitude


def cuts(case: Case) -> Iterator[Case]:
    """Without some rows, columns, words or letters."""
    yield from _cuts_before_cells(case)
    # In turns, so that an input that cannot be cut does not use up the time of one that can.
    for turn in zip_longest(*map(_cuts, case.values())):
        for name, value in zip(case, turn, strict=True):
            if value is not None:
                yield {**case, name: value}


def cuts_everywhere(case: Case) -> Iterator[Case]:
    """Without some run of letters wherever it occurs, so that texts which matched still do."""
    for text in _texts(case)[:8]:
        for start, end in _spans(len(text)):
            yield _map_texts(case, methodcaller("replace", text[start:end], ""))


def plainer_cells(case: Case) -> Iterator[Case]:
    for name, grid in _grids(case).items():
        if isinstance(grid[0][0], int):
            ranks = sorted({0, *(cell for row in grid for cell in row)})
            yield {**case, name: [[min(cell, 1) for cell in row] for row in grid]}
            yield {**case, name: [[ranks.index(cell) for cell in row] for row in grid]}
            yield {**case, name: [[-(-cell // 2) for cell in row] for row in grid]}
    is_used = any(BLANK.upper() in row for grid in _grids(case).values() for row in grid)
    blanks = [BLANK, BLANK.upper()] if is_used else [BLANK]
    yield from _edits(case, lambda c: [0, 1, c // 2, c - 1] if isinstance(c, int) else blanks)


def paired_steps(case: Case) -> Iterator[Case]:
    """A cut and a second change, for when neither will do alone: a row and a letter on it, say."""
    if size(case) > _LARGEST_FOR_PAIRS:
        return
    values = sorted({cell for grid in _grids(case).values() for row in grid for cell in row})
    smaller = list(cuts(case))
    for cut in smaller:
        yield from cuts(cut)
    for cut in smaller:
        yield from _edits(cut, lambda _: values)


def relettered(case: Case) -> Iterator[Case]:
    """With the letters a, b, c in the order in which they are met, unless that is so already."""
    texts = "".join(_texts(case))
    cells = [cell for grid in _grids(case).values() for row in grid for cell in row]
    met = dict.fromkeys([*texts, *(c for c in cells if isinstance(c, str) and c != BLANK)])
    names = dict(zip(met, ascii_lowercase.replace(BLANK, ""), strict=False))
    renamed = _map_texts(case, lambda text: "".join(names.get(each, each) for each in text))
    for name, grid in _grids(case).items():
        renamed[name] = [[names.get(cell, cell) for cell in row] for row in grid]
    if renamed != case:
        yield renamed


def _cuts_before_cells(case: Case) -> Iterator[Case]:
    """Without a row or a column, where the input also names cells, which must move with it."""
    named = [name for name, value in case.items() if _is_cell(value)]

    def moved(axis: int, gone: int) -> Case:
        return {
            name: [max(n - (i == axis and n >= gone), 0) for i, n in enumerate(case[name])]
            for name in named
        }

    for name, grid in _grids(case).items() if named else ():
        for r in range(len(grid)):
            yield {**case, name: grid[:r] + grid[r + 1 :], **moved(0, r)}
        for c in range(len(grid[0])):
            yield {**case, name: [row[:c] + row[c + 1 :] for row in grid], **moved(1, c)}


def _is_cell(value: Any) -> bool:
    return isinstance(value, list) and list(map(type, value)) == [int, int]


def _cuts(value: Any) -> Iterator[Any]:
    if not isinstance(value, str | list):
        return
    yield from shorter(value)
    if _is_grid(value):
        for start, end in _spans(len(value[0])):
            yield [row[:start] + row[end:] for row in value]
    elif isinstance(value, list):
        for place, item in enumerate(value):
            for cut in _cuts(item):
                yield [*value[:place], cut, *value[place + 1 :]]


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


def _edits(case: Case, replacements: Callable[[Any], Sequence[Any]]) -> Iterator[Case]:
    for name, grid in _grids(case).items():
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                for other in replacements(cell):
                    if other != cell:
                        edited = [*row[:c], other, *row[c + 1 :]]
                        yield {**case, name: [*grid[:r], edited, *grid[r + 1 :]]}


def _is_grid(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def _grids(case: Case) -> dict[str, list[list[Any]]]:
    return {name: value for name, value in case.items() if _is_grid(value)}


def _texts(case: Case) -> list[str]:
    groups = (value if isinstance(value, list) else [value] for value in case.values())
    return [item for group in groups for item in group if isinstance(item, str)]


def _map_texts(case: Case, change: Callable[[str], str]) -> Case:
    def changed(value: Any) -> Any:
        if isinstance(value, list) and not _is_grid(value):
            return list(map(changed, value))
        return change(value) if isinstance(value, str) else value

    return {name: changed(value) for name, value in case.items()}
