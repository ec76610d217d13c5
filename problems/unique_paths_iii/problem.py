"""Unique Paths III: its signature, bounds and hidden tests."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from judge.kit import INT, Case, Definition, Family, Group, Rule, Signature, Span, Trace, list_of
from judge.kit.grids import (
    Cell,
    all_paths,
    cells,
    cells_without,
    every_grid,
    painted,
    random_path,
    shapes,
    side_bounds,
    symmetries,
)

MOST_CELLS = 20
WALL, EMPTY, START, END = -1, 0, 1, 2


def case(grid: list[list[int]]) -> Case:
    return {"grid": grid}


def open_grid(rows: int, columns: int, start: Cell, end: Cell, walls: Sequence[Cell] = ()) -> Case:
    paint = {**dict.fromkeys(walls, WALL), start: START, end: END}
    return case(painted(rows, columns, paint, EMPTY))


def carved(rng: Random, rows: int, columns: int, length: int) -> Case:
    """Walls everywhere but along one path, so the answer is at least 1."""
    path = random_path(rng, rows, columns, length)
    walls = [cell for cell in cells(rows, columns) if cell not in path]
    return open_grid(rows, columns, path[0], path[-1], walls)


def scattered(rng: Random, rows: int, columns: int, walls: int) -> Case:
    start, end, *walled = rng.sample(cells(rows, columns), 2 + walls)
    return open_grid(rows, columns, start, end, walled)


def examples(_: Random) -> Iterator[Case]:
    yield case([[1, 0, 0], [0, 0, 0], [0, 0, 2]])
    yield case([[1, 0, 0], [0, -1, 0], [0, 0, 2]])
    yield case([[0, 0, 2], [0, 1, 0], [-1, 0, 0]])


def no_empty_cell(rng: Random) -> Iterator[Case]:
    """The start and the end, touching or not, among nothing but walls."""
    for rows, columns in (1, 2), (2, 1), (1, 3), (3, 1), (2, 2):
        for start, end in permutations(cells(rows, columns), 2):
            yield open_grid(rows, columns, start, end, cells(rows, columns))
    yield carved(rng, 4, 5, 2)


def one_row(rng: Random) -> Iterator[Case]:
    for columns in range(3, MOST_CELLS + 1):
        start, end = rng.sample([(0, 0), (0, columns - 1)], 2)
        yield open_grid(1, columns, start, end)
        yield carved(rng, 1, columns, rng.randint(2, columns))
        yield scattered(rng, 1, columns, rng.randint(0, 1))


def one_column(rng: Random) -> Iterator[Case]:
    for each in one_row(rng):
        yield case([[value] for value in each["grid"][0]])


def tall_and_wide(rng: Random) -> Iterator[Case]:
    for rows, columns in (2, 5), (5, 2), (2, 10), (10, 2), (3, 6), (6, 3):
        yield open_grid(rows, columns, (rows - 1, columns - 1), (0, columns - 1))
        yield carved(rng, rows, columns, rows * columns - 3)


def walled_off(rng: Random) -> Iterator[Case]:
    """A fine path, but for an empty cell or an end that nothing reaches."""
    for grid in (
        [[1, 0, 2, -1, 0]],
        [[1, 0, -1], [0, 0, -1], [-1, -1, 2]],
        [[1, 0, -1], [2, 0, -1], [-1, -1, 0]],
    ):
        yield from map(case, symmetries(grid))
    for _ in range(10):
        yield scattered(rng, 4, 4, walls=rng.randint(5, 8))


def one_way_through(_: Random) -> Iterator[Case]:
    """There is one path, and a wrong turn that takes a cell it needs."""
    for grid in (
        [[1, 0, 0], [0, 0, 2]],
        [[1, 0, 0], [0, 0, 0], [2, -1, -1]],
        [[1, 0, 0, 2], [0, 0, 0, 0]],
        [[1, 0, 0, 0], [-1, 0, 0, 2]],
    ):
        yield from map(case, symmetries(grid))


def every_tiny_grid(_: Random) -> Iterator[Case]:
    """Every grid up to four cells, and every 2x3 and 3x2."""
    for rows, columns in [*shapes(3, 4, 4), (2, 3), (3, 2)]:
        for start, end in permutations(cells(rows, columns), 2):
            others = [cell for cell in cells(rows, columns) if cell not in (start, end)]
            for (walled,) in every_grid(1, len(others), [False, True]):
                walls = [cell for cell, is_wall in zip(others, walled, strict=True) if is_wall]
                yield open_grid(rows, columns, start, end, walls)


def open_rooms(rng: Random) -> Iterator[Case]:
    for start, end in permutations(cells(3, 3), 2):
        yield open_grid(3, 3, start, end)
    for rows, columns in [(3, 4), (4, 3)] * 12:
        yield scattered(rng, rows, columns, walls=0)


def dense_grids(rng: Random) -> Iterator[Case]:
    for _ in range(70):
        rows, columns = rng.choice(shapes(9, 16, 4))
        yield carved(rng, rows, columns, rng.randint(7, min(rows * columns, 12)))
        yield scattered(rng, rows, columns, max(rng.randint(1, 3), rows * columns - 12))


def full_size(rng: Random) -> Iterator[Case]:
    for rows, columns in [(4, 5), (5, 4)] * 4:
        yield carved(rng, rows, columns, rng.randint(15, 18))
        yield scattered(rng, rows, columns, rng.randint(2, 4))


def open_hall(rng: Random) -> Iterator[Case]:
    for rows, columns in (4, 5), (5, 4):
        yield carved(rng, rows, columns, MOST_CELLS)


def trace_one(case: Case, _expected: int, _got: int) -> Trace | None:
    value = cells_without(case["grid"], WALL)
    paths = all_paths(value, [cell for cell in value if value[cell] == START])
    whole = (path for path in paths if len(path) == len(value) and value[path[-1]] == END)
    return next((Trace("a path", path) for path in whole), None)


def values(case: Case) -> list[int]:
    return [value for row in case["grid"] for value in row]


PROBLEM = Definition(
    title="Unique Paths III",
    leetcode=980,
    order=40,
    difficulty="hard",
    technique="backtracking that counts",
    track="Backtracking on a board",
    is_core=True,
    signature=Signature("uniquePathsIII", {"grid": list_of(list_of(INT))}, INT),
    bounds=[
        *side_bounds("grid", MOST_CELLS),
        Span("cells", 2, MOST_CELLS, lambda case: [len(values(case))]),
        Rule("every cell is -1, 0, 1 or 2", lambda case: set(values(case)) <= {-1, 0, 1, 2}),
        Rule(
            "there is exactly one start and one end",
            lambda case: values(case).count(START) == values(case).count(END) == 1,
        ),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("no_empty_cell", Group.EDGES, "a grid with no empty cell", no_empty_cell, 1.0),
        Family("one_row", Group.EDGES, "a grid of one row", one_row, 1.0),
        Family("one_column", Group.EDGES, "a grid of one column", one_column, 1.0),
        Family("tall_and_wide", Group.EDGES, "a long oblong", tall_and_wide, 2.0),
        Family("walled_off", Group.EDGES, "a grid with a cell out of reach", walled_off, 1.0),
        Family("one_way_through", Group.SMALL, "a grid with one path", one_way_through, 1.0),
        Family("every_tiny_grid", Group.SMALL, "a tiny grid", every_tiny_grid, 1.0),
        Family("open_rooms", Group.SMALL, "a small grid with no wall", open_rooms, 2.0),
        Family("dense_grids", Group.SMALL, "a small grid with a few walls", dense_grids, 2.0),
        Family("full_size", Group.LARGE, "a grid of 20 cells", full_size, 2.0),
        Family("open_hall", Group.SPEED, "a grid of 20 cells with no wall", open_hall, 3.0),
    ],
    trace=trace_one,
    fingerprint="47381130ca922fae",
)
