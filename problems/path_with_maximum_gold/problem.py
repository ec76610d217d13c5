"""Path with Maximum Gold: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random

from judge.kit import (
    INT,
    Case,
    Definition,
    Family,
    Group,
    Pair,
    Signature,
    Span,
    Trace,
    list_of,
)
from judge.kit.grids import (
    Cell,
    all_paths,
    cells,
    cells_without,
    every_grid,
    neighbours,
    painted,
    random_grid,
    shapes,
    side_bounds,
    symmetries,
)
from judge.kit.look_alikes import elbows

SIDE, MOST_GOLD, MOST_CELLS = 15, 100, 25
ANY_GOLD = range(1, MOST_GOLD + 1)


def case(grid: list[list[int]]) -> Case:
    return {"grid": grid}


def mine(
    rng: Random, rows: int, columns: int, veins: Iterable[Cell], values: Sequence[int] = ANY_GOLD
) -> Case:
    return case(painted(rows, columns, {cell: rng.choice(values) for cell in veins}, 0))


def patch(rng: Random, rows: int, columns: int, size: int, cycles: int) -> list[Cell]:
    """Up to `size` joined cells. Capping their cycles caps the number of paths among them."""
    grown: list[Cell] = []
    fringe = [(rng.randrange(rows), rng.randrange(columns))]
    while fringe and len(grown) < size:
        cell = fringe.pop(rng.randrange(len(fringe)))
        around = neighbours(cell, rows, columns)
        closed = max(sum(other in grown for other in around) - 1, 0)
        if cell not in grown and closed <= cycles:
            cycles -= closed
            grown.append(cell)
            fringe += [other for other in around if other not in grown]
    return grown


def drawn(rng: Random, picture: str) -> Iterator[Case]:
    """Every orientation of a mine in which # is a rich cell, + a poor one and . is empty."""
    values = {"#": range(70, MOST_GOLD + 1), "+": range(1, 4), ".": [0]}
    grid = [[rng.choice(values[mark]) for mark in row] for row in picture.split("/")]
    return map(case, symmetries(grid))


def examples(_: Random) -> Iterator[Case]:
    yield case([[0, 4, 0], [3, 1, 9], [0, 7, 0]])
    yield case([[2, 5, 0, 0], [3, 1, 0, 12], [0, 6, 0, 0]])


def one_cell(_: Random) -> Iterator[Case]:
    for gold in 1, 7, MOST_GOLD:
        yield case([[gold]])


def no_gold(_: Random) -> Iterator[Case]:
    for rows, columns in (1, 1), (1, 4), (3, 1), (SIDE, SIDE):
        yield case(painted(rows, columns, {}, 0))


def one_row(rng: Random) -> Iterator[Case]:
    for columns in range(2, SIDE + 1):
        yield case(random_grid(rng, 1, columns, ANY_GOLD))
        yield case(random_grid(rng, 1, columns, [0, 0, 1, 8, 30, 99]))
    # Each end of the best path looks, with its neighbours, like a cell before it and one after.
    yield case([[0, 1, 1, 0, 1, 1, 9, 1, 1, 0, 1, 1, 0]])


def one_column(rng: Random) -> Iterator[Case]:
    for each in one_row(rng):
        yield case([[gold] for gold in each["grid"][0]])


def tall_and_wide(rng: Random) -> Iterator[Case]:
    """All the gold is in one corner of an oblong."""
    for rows, columns in (3, 2), (6, 3), (SIDE, 2), (SIDE, SIDE - 1):
        for size in 1, 5:
            grid = mine(rng, rows, columns, patch(rng, 3, 2, size, cycles=1))["grid"]
            yield from map(case, symmetries(grid))


def longest_path(rng: Random) -> Iterator[Case]:
    """A single corridor that holds all the gold allowed."""
    for bend in 10, 12, 14:
        corridor = [(r, 0) for r in range(bend)] + [(bend, c) for c in range(MOST_CELLS - bend)]
        grid = mine(rng, SIDE, SIDE, corridor, [MOST_GOLD] if bend == 10 else ANY_GOLD)["grid"]
        if bend == 12:  # The best path starts from the poorest cells.
            grid = [[gold and max(gold, 2) for gold in row] for row in grid]
            grid[0][0] = grid[bend][MOST_CELLS - bend - 1] = 1
        yield case(rng.choice(list(symmetries(grid))))


def far_cells(rng: Random) -> Iterator[Case]:
    for rows, columns in (SIDE, SIDE), (3, SIDE), (SIDE, 3):
        yield from (mine(rng, rows, columns, path) for path in elbows(rows, columns, MOST_CELLS))


def junctions(rng: Random) -> Iterator[Case]:
    for _ in range(80):
        rows, columns = rng.randint(3, 5), rng.randint(3, 5)
        yield mine(rng, rows, columns, patch(rng, rows, columns, rng.randint(6, 11), cycles=0))


def lures(rng: Random) -> Iterator[Case]:
    """From both ends of the best path, a rich dead end tempts a search away from it."""
    for _ in range(5):
        end, lure = rng.randint(60, MOST_GOLD), rng.randint(10, 50)
        spine = [end, *rng.choices(range(1, 10), k=rng.randint(3, 5)), end - 1]
        stubs = [0, lure, *[0] * (len(spine) - 4), lure + 1, 0]
        yield from map(case, symmetries([spine, stubs]))


def cycles(rng: Random) -> Iterator[Case]:
    """From any start, the first way tried round a ring tends to spoil the best path."""
    for picture in (
        ".####/###../##.../#....",
        "#..../##.../###.#/.####",
        "..###/####./.##../##...",
        "###../#####/##.../.#...",
        "###./####/#.##/..#.",
    ):
        yield from drawn(rng, picture)


def rings_with_tails(rng: Random) -> Iterator[Case]:
    """The best path from most cells ends where the best path of all does not."""
    for picture in (
        "##++/#.#./+##./##..",
        ".###/+#.+/.###/..##",
        "+##+#/.#.##/.###.",
        ".+./###/#+#/##.",
        ".##./+###/.###",
        ".+./###/#+#",
    ):
        yield from drawn(rng, picture)


def inner_starts(rng: Random) -> Iterator[Case]:
    """The best path winds round a ring at each end, so it starts at no dead end."""
    for picture in (
        "##...##/#######/...+...",
        "###...###/#.#...#.#/#########/....+....",
        "+......+/########/#.#..#.#/###..###",
    ):
        yield from drawn(rng, picture)


def ties(rng: Random) -> Iterator[Case]:
    for _ in range(50):
        rows, columns = rng.randint(3, 5), rng.randint(3, 5)
        veins = patch(rng, rows, columns, rng.randint(5, 12), cycles=rng.randint(0, 2))
        yield mine(rng, rows, columns, veins, rng.choice([[1], [1], [1, 2], [MOST_GOLD]]))


def islands(rng: Random) -> Iterator[Case]:
    for _ in range(60):
        rows, columns = rng.randint(2, 6), rng.randint(3, 6)
        yield mine(rng, rows, columns, rng.sample(cells(rows, columns), rows * columns * 2 // 5))


def every_tiny_grid(rng: Random) -> Iterator[Case]:
    """Every pattern of gold up to 3x3, and every grid of 0, 1 and 2 up to four cells."""
    for rows, columns in shapes(2, 4, 4):
        yield from map(case, every_grid(rows, columns, [0, 1, 2]))
    for rows, columns in (2, 3), (3, 2), (3, 3):
        for pattern in every_grid(rows, columns, [0, 1]):
            yield case([[held and rng.randint(1, 9) for held in row] for row in pattern])


def dense_grids(rng: Random) -> Iterator[Case]:
    for _ in range(50):
        rows, columns = rng.randint(3, 5), rng.randint(4, 5)
        veins = patch(rng, rows, columns, rng.randint(8, 12), cycles=rng.randint(1, 3))
        yield mine(rng, rows, columns, veins, rng.choice([ANY_GOLD, [1, 2, 3, 90]]))


def full_size(rng: Random) -> Iterator[Case]:
    for cycles in 0, 1, 2, 2, 3, 3, 4:
        yield mine(rng, SIDE, SIDE, patch(rng, SIDE, SIDE, MOST_CELLS, cycles))
    for _ in range(4):
        yield mine(rng, SIDE, SIDE, rng.sample(cells(SIDE, SIDE), MOST_CELLS))


def solid_block(rng: Random) -> Iterator[Case]:
    yield case(random_grid(rng, 4, 4, ANY_GOLD))
    yield mine(rng, 4, 4, [cell for cell in cells(4, 4) if cell not in [(0, 0), (3, 3)]])


def full_mine(rng: Random) -> Iterator[Case | Pair]:
    """No path takes all of the control, which has three dead ends, so it must be searched."""
    top, left = rng.randint(0, 3), rng.randint(0, 3)
    block = mine(rng, 8, 8, product(range(top, top + 5), range(left, left + 5)))
    control = mine(rng, 8, 8, [*product(range(1, 5), range(1, 5)), (0, 1), (2, 0), (5, 3)])
    yield Pair([block], [control], "a smaller block of gold, where every path must be tried")
    yield case(random_grid(rng, 5, 5, ANY_GOLD))


def trace_best(case: Case, expected: int, _: int) -> Trace | None:
    gold = cells_without(case["grid"], 0)
    paths = (path for start in gold for path in all_paths(gold, [start]))
    best = (path for path in paths if sum(gold[cell] for cell in path) == expected)
    return next((Trace("a best path", path) for path in best), None)


def amounts(case: Case) -> list[int]:
    return [gold for row in case["grid"] for gold in row]


PROBLEM = Definition(
    title="Path with Maximum Gold",
    leetcode=1219,
    order=30,
    difficulty="medium",
    technique="backtracking for the best path",
    track="Backtracking on a board",
    is_core=True,
    signature=Signature("getMaximumGold", {"grid": list_of(list_of(INT))}, INT),
    bounds=[
        *side_bounds("grid", SIDE),
        Span("gold in a cell", 0, MOST_GOLD, amounts),
        Span("cells that hold gold", 0, MOST_CELLS, lambda case: [sum(map(bool, amounts(case)))]),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("one_cell", Group.EDGES, "a grid of one cell", one_cell, 1.0),
        Family("no_gold", Group.EDGES, "a grid with no gold", no_gold, 1.0),
        Family("one_row", Group.EDGES, "a grid of one row", one_row, 1.0),
        Family("one_column", Group.EDGES, "a grid of one column", one_column, 1.0),
        Family(
            "tall_and_wide", Group.EDGES, "a rectangle with gold in a corner", tall_and_wide, 1.0
        ),
        Family("longest_path", Group.EDGES, "a corridor of 25 cells", longest_path, 2.0),
        Family("far_cells", Group.EDGES, "a corridor between cells far apart", far_cells, 2.0),
        Family("junctions", Group.SMALL, "a grid whose gold branches", junctions, 1.0),
        Family("lures", Group.SMALL, "a grid with gold in dead ends", lures, 1.0),
        Family("cycles", Group.SMALL, "a grid with a loop of gold", cycles, 2.0),
        Family(
            "rings_with_tails", Group.SMALL, "a loop of gold with a branch", rings_with_tails, 1.5
        ),
        Family(
            "inner_starts",
            Group.SMALL,
            "a grid whose best path starts inside a loop",
            inner_starts,
            2.0,
        ),
        Family("ties", Group.SMALL, "a grid of equal cells", ties, 1.5),
        Family("islands", Group.SMALL, "a grid with separate patches of gold", islands, 1.0),
        Family("every_tiny_grid", Group.SMALL, "a tiny grid", every_tiny_grid, 2.0),
        Family("dense_grids", Group.SMALL, "a small grid with many paths", dense_grids, 2.0),
        Family("full_size", Group.LARGE, "a full grid with 25 cells of gold", full_size, 3.0),
        Family("solid_block", Group.SPEED, "a block of gold, with many paths", solid_block, 3.0),
        Family(
            "full_mine",
            Group.STRETCH,
            "a 5x5 block of gold: it has three million paths, and some of them take it all",
            full_mine,
            budget_s=3.0,
            defeats="plain_backtracking",
        ),
    ],
    trace=trace_best,
    fingerprint="32ce7092ca93f6de",
)
