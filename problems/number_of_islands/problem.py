"""Number of Islands: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from random import Random

from judge.kit import (
    CHAR,
    INT,
    Bounds,
    Case,
    Definition,
    Family,
    Grid,
    Group,
    OneOf,
    Pair,
    Signature,
    list_of,
)
from judge.kit.grids import Cell, cells, corridor, letters, painted, random_grid, symmetries

SIDE = 300
SIGNATURE = Signature("numIslands", {"grid": list_of(list_of(CHAR))}, INT, deepest=SIDE * SIDE)
BOUNDS = Bounds(SIGNATURE, {"grid": Grid(OneOf("01"), 1, SIDE)})


def with_land(rows: int, columns: int, land: Iterable[Cell]) -> Case:
    return {"grid": painted(rows, columns, dict.fromkeys(land, "1"), "0")}


def bent_islands(_: Random) -> Iterator[Case]:
    """Arms that meet late, a spiral, and an island in a lake."""
    for rows in (
        "10101/10101/11111",
        "11111/00001/11101/10001/11111",
        "11111/10001/10101/10001/11111",
        "00101/01101/11001/10111",
    ):
        yield from ({"grid": grid} for grid in symmetries(letters(rows)))


def oblongs(rng: Random) -> Iterator[Case]:
    """Both sides pass 10, where a key of joined digits takes two cells for one."""
    for rows, columns in (12, 25), (25, 12), (4, 270), (270, 4), (30, 30):
        yield {"grid": random_grid(rng, rows, columns, "011")}
        yield with_land(rows, columns, (cell for cell in cells(rows, columns) if sum(cell) % 2))


def full_size(rng: Random) -> Iterator[Case]:
    """Thousands of islands, and then one that is 45,000 cells long."""
    yield {"grid": random_grid(rng, SIDE, SIDE, "00011")}
    winding = with_land(SIDE, SIDE, corridor(SIDE, SIDE))["grid"]
    yield {"grid": rng.choice(list(symmetries(winding)))}


def wide_island(rng: Random) -> Iterator[Case | Pair]:
    """A fill that marks too late queues a cell once for each shortest way to it."""

    def all_land(side: int) -> Case:
        return with_land(side, side, cells(side, side))

    # On a larger one, it might run out of memory before it ran out of time.
    yield Pair([all_land(13)], [all_land(4)] * 150, "150 small maps with more land in all")
    yield all_land(rng.randint(100, 140))


PROBLEM = Definition(
    title="Number of Islands",
    leetcode=200,
    order=44,
    difficulty="medium",
    technique="flood fill",
    track="Flood fill and memoization",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    families=BOUNDS.tests(
        [{"grid": letters("11001/01011/10010")}, {"grid": letters("101/111")}],
        Family("bent_islands", Group.SMALL, "a map whose island bends back", bent_islands),
        Family("oblongs", Group.LARGE, "a map with many islands", oblongs),
        Family("full_size", Group.LARGE, "a map of 300x300", full_size, 3.0),
        Family("wide_island", Group.SPEED, "a map that is all land", wide_island, 1.5),
        without=["full_size"],
    ),
    fingerprint="34c0865791e701de",
)
