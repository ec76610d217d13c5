"""Rotting Oranges: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from random import Random

from judge.kit import INT, Bounds, Case, Definition, Family, Grid, Group, OneOf, Signature, list_of
from judge.kit.grids import cells, corridor, painted, random_grid, shapes, symmetries

SIDE = 10
EMPTY, FRESH, ROTTEN = 0, 1, 2
SIGNATURE = Signature("orangesRotting", {"grid": list_of(list_of(INT))}, INT)
BOUNDS = Bounds(SIGNATURE, {"grid": Grid(OneOf([EMPTY, FRESH, ROTTEN]), 1, SIDE)})


def mostly_fresh(rng: Random, rows: int, columns: int) -> Case:
    """A random crate nearly always has an orange that is cut off, which hides the minutes."""
    grid = random_grid(rng, rows, columns, [EMPTY] + [FRESH] * rng.choice([4, 12]))
    for row, column in rng.sample(cells(rows, columns), rng.randint(1, 3)):
        grid[row][column] = ROTTEN
    return {"grid": grid}


def few_sources(rng: Random) -> Iterator[Case]:
    return (mostly_fresh(rng, *rng.choice(shapes(6, 30, 7))) for _ in range(200))


def slow_spread(rng: Random) -> Iterator[Case]:
    """A winding line takes over 50 minutes, and a full crate has many ways to each orange."""
    line = painted(SIDE, SIDE, dict.fromkeys(corridor(SIDE, SIDE), FRESH) | {(0, 0): ROTTEN}, EMPTY)
    yield from ({"grid": grid} for grid in symmetries(line))
    yield from (mostly_fresh(rng, SIDE, SIDE) for _ in range(12))
    for filling in EMPTY, FRESH, ROTTEN:
        yield {"grid": painted(SIDE, SIDE, {}, filling)}
    yield {"grid": painted(SIDE, SIDE, {(4, 5): ROTTEN}, FRESH)}


PROBLEM = Definition(
    title="Rotting Oranges",
    leetcode=994,
    order=47,
    difficulty="medium",
    technique="breadth-first search",
    track="Flood fill and memoization",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    families=BOUNDS.tests(
        [{"grid": [[2, 1, 1, 1], [0, 0, 0, 1], [1, 2, 0, 1], [0, 0, 0, 2]]}, {"grid": [[2, 0, 1]]}],
        Family("few_sources", Group.SMALL, "a crate that is mostly fresh", few_sources),
        Family("slow_spread", Group.LARGE, "a crate of 10x10", slow_spread, 2.0),
        small=5,
    ),
    fingerprint="00a2d707d6e29b3a",
)
