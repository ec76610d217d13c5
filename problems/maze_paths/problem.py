"""Maze Paths: its signature, bounds and hidden tests."""

from collections.abc import Collection, Iterator
from itertools import permutations, product
from random import Random

from judge.kit import (
    CELL,
    INT,
    Case,
    Definition,
    Family,
    Group,
    Rule,
    Signature,
    Span,
    Trace,
    list_of,
)
from judge.kit.grids import (
    Cell,
    cells,
    cells_without,
    every_grid,
    neighbours,
    painted,
    random_path,
    shapes,
    side_bounds,
)
from judge.kit.look_alikes import elbows

SIDE, MOST_OPEN = 10, 20
OPEN, WALL = 0, 1
Path = list[list[int]]


def case(rows: int, columns: int, free: Collection[Cell], start: Cell, goal: Cell) -> Case:
    maze = painted(rows, columns, dict.fromkeys(free, OPEN), WALL)
    return {"maze": maze, "start": list(start), "goal": list(goal)}


def cave(rng: Random, rows: int, columns: int, size: int) -> Case:
    """Open cells that hang together, so there is a path and usually a loop."""
    free = [(rng.randrange(rows), rng.randrange(columns))]
    while len(free) < size:
        cell = rng.choice(neighbours(rng.choice(free), rows, columns))
        if cell not in free:
            free.append(cell)
    return case(rows, columns, free, *rng.sample(free, 2))


def examples(_: Random) -> Iterator[Case]:
    yield case(3, 3, set(cells(3, 3)) - {(1, 1)}, (0, 0), (2, 2))
    yield case(2, 3, [(0, 0), (1, 0), (0, 2), (1, 2)], (0, 0), (1, 2))


def start_is_goal(_: Random) -> Iterator[Case]:
    for rows, columns in (1, 1), (1, 3), (2, 2), (3, 3):
        for cell in cells(rows, columns):
            yield case(rows, columns, cells(rows, columns), cell, cell)


def one_line(rng: Random) -> Iterator[Case]:
    for length in range(2, SIDE + 1):
        for rows, columns in (1, length), (length, 1):
            line = cells(rows, columns)
            yield case(rows, columns, line, line[0], line[-1])
            yield case(rows, columns, line, line[-1], line[0])
            yield case(rows, columns, line, *rng.sample(line, 2))


def no_way_through(rng: Random) -> Iterator[Case]:
    """The goal is behind a wall, or can be reached only over the edge or by a diagonal."""
    for rows, columns in (2, 2), (3, 3), (2, 5), (5, 2):
        yield case(rows, columns, [(0, 0), (1, 1)], (0, 0), (1, 1))
        yield case(rows, columns, [(1, 0), (0, 1)], (1, 0), (0, 1))
    for rows, columns in (3, 3), (3, 5), (5, 3), (4, 5):
        for axis in 0, 1:
            free = [cell for cell in cells(rows, columns) if cell[axis] != 1]
            yield case(rows, columns, free, *rng.sample([free[0], free[-1]], 2))


def far_corners(rng: Random) -> Iterator[Case]:
    """A loop in each corner of the largest mazes."""
    for rows, columns in (2, SIDE), (SIDE, 2), (7, SIDE), (SIDE, 7), (SIDE, SIDE):
        for top, left in product([0, rows - 2], [0, columns - 2]):
            free = [(top + r, left + c) for r, c in cells(2, 2)]
            yield case(rows, columns, free, *rng.sample(free, 2))


def far_cells(_: Random) -> Iterator[Case]:
    for rows, columns in (SIDE, SIDE), (SIDE - 1, SIDE), (SIDE, SIDE - 1), (3, SIDE), (SIDE, 3):
        for path in elbows(rows, columns, MOST_OPEN):
            yield case(rows, columns, path, path[0], path[-1])
    for near in 0, SIDE - 1:  # The ends touch, and one path goes as far from them as it can.
        yield case(2, SIDE, cells(2, SIDE), (0, near), (1, near))
        yield case(SIDE, 2, cells(SIDE, 2), (near, 0), (near, 1))


def open_rooms(_: Random) -> Iterator[Case]:
    for rows, columns in (2, 2), (2, 3), (3, 2), (3, 3):
        for start, goal in permutations(cells(rows, columns), 2):
            yield case(rows, columns, cells(rows, columns), start, goal)


def every_tiny_maze(_: Random) -> Iterator[Case]:
    for rows, columns in (2, 2), (2, 3), (3, 2):
        for maze in every_grid(rows, columns, [OPEN, WALL]):
            free = cells_without(maze, WALL)
            if rows * columns - 2 <= len(free) < rows * columns:
                for start, goal in permutations(free, 2):
                    yield case(rows, columns, free, start, goal)


def caves(rng: Random) -> Iterator[Case]:
    for _ in range(80):
        yield cave(rng, *rng.choice(shapes(12, 25, 5)), rng.randint(6, 11))


def full_size(rng: Random) -> Iterator[Case]:
    """Long corridors, some of them a single path through every open cell."""
    for _ in range(12):
        path = random_path(rng, SIDE, SIDE, MOST_OPEN)
        yield case(SIDE, SIDE, path, path[0], path[-1])
    for _ in range(3):
        yield cave(rng, SIDE, SIDE, MOST_OPEN - 3)


def open_hall(rng: Random) -> Iterator[Case]:
    yield case(4, 5, cells(4, 5), (0, 0), (3, 4))
    yield case(5, 4, cells(5, 4), *rng.sample(cells(5, 4), 2))


def trace_missed(_: Case, expected: list[Path], got: list[Path]) -> Trace | None:
    missed = (path for path in expected if path not in got)
    return next((Trace("a missing path", [(r, c) for r, c in path]) for path in missed), None)


def ends_are_open(case: Case) -> bool:
    return {tuple(case["start"]), tuple(case["goal"])} <= cells_without(case["maze"], WALL).keys()


PROBLEM = Definition(
    title="Maze Paths",
    order=20,
    difficulty="easy",
    technique="backtracking that lists paths",
    track="Backtracking on a board",
    signature=Signature(
        "all_paths",
        {"maze": list_of(list_of(INT)), "start": CELL, "goal": CELL},
        returns=list_of(list_of(CELL)),
        any_order=True,
    ),
    bounds=[
        *side_bounds("maze", SIDE),
        Rule("every cell is 0 or 1", lambda case: set().union(*case["maze"]) <= {OPEN, WALL}),
        Span("open cells", 1, MOST_OPEN, lambda case: [len(cells_without(case["maze"], WALL))]),
        Rule("the start and the goal are open cells", ends_are_open),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("start_is_goal", Group.EDGES, "a path of one cell", start_is_goal, 1.0),
        Family("one_line", Group.EDGES, "a maze of one row or one column", one_line, 1.0),
        Family("no_way_through", Group.EDGES, "a maze with no path", no_way_through, 1.0),
        Family("far_corners", Group.EDGES, "a loop in a maze's corner", far_corners, 1.0),
        Family("far_cells", Group.EDGES, "a corridor between cells far apart", far_cells, 1.0),
        Family("open_rooms", Group.SMALL, "a small maze with no wall", open_rooms, 1.0),
        Family("every_tiny_maze", Group.SMALL, "a tiny maze", every_tiny_maze, 1.0),
        Family("caves", Group.SMALL, "a small maze with loops", caves, 1.0),
        Family("full_size", Group.LARGE, "a maze of 10x10", full_size, 2.0),
        Family("open_hall", Group.SPEED, "a room of 20 cells with no wall", open_hall, 3.0),
    ],
    trace=trace_missed,
    fingerprint="4dca224762814a3b",
)
