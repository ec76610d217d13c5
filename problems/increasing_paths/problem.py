"""Increasing Paths: its signature, bounds and hidden tests."""

from collections.abc import Iterator, Sequence
from itertools import chain, permutations
from random import Random

from judge.kit import INT, Case, Definition, Family, Group, Pair, Signature, Span, list_of
from judge.kit.grids import corridor, every_grid, painted, random_grid, shapes, side_bounds

SIDE, MOST_CELLS, LARGEST = 1_000, 100_000, 100_000


def case(grid: list[list[int]]) -> Case:
    return {"grid": grid}


def examples(_: Random) -> Iterator[Case]:
    yield case([[1, 2], [2, 5]])
    yield case([[7, 7, 9]])


def one_line(rng: Random) -> Iterator[Case]:
    for length in 1, 2, 3, 7, 60:
        rising = sorted(rng.sample(range(1, LARGEST), length))
        for line in rising, rising[::-1], rng.sample(rising, length), [rising[0]] * length:
            yield case([line])
            yield case([[number] for number in line])


def extreme_numbers(rng: Random) -> Iterator[Case]:
    """No number is safe to mark a cell with, or to stand for the edge."""
    for rows, columns in shapes(1, 9, 3):
        yield case(painted(rows, columns, {}, LARGEST))
        yield case(random_grid(rng, rows, columns, [1, LARGEST]))
        yield case(random_grid(rng, rows, columns, [1, 2, LARGEST - 1, LARGEST]))


def tall_and_wide(rng: Random) -> Iterator[Case]:
    for rows, columns in (1, SIDE), (SIDE, 1), (2, SIDE), (SIDE, 2), (11, 23), (23, 11):
        yield case(random_grid(rng, rows, columns, range(1, LARGEST + 1)))


def every_tiny_grid(_: Random) -> Iterator[Case]:
    yield from map(case, every_grid(2, 2, [1, 2, 3]))
    yield from (case([[a, b], [c, d]]) for a, b, c, d in permutations([1, 2, 3, 4]))
    for rows, columns in (2, 3), (3, 2):
        yield from map(case, every_grid(rows, columns, [1, 2]))


def dense_grids(rng: Random) -> Iterator[Case]:
    for _ in range(200):
        numbers = range(1, rng.choice([4, 10, 1_000]))
        yield case(random_grid(rng, *rng.choice(shapes(6, 25, 6)), numbers))


def full_size(rng: Random) -> Iterator[Case]:
    """Mostly level, which keeps the test quick, and starts a queue with most of the cells."""
    rows, columns = rng.sample([SIDE, MOST_CELLS // SIDE], 2)
    yield case(random_grid(rng, rows, columns, [5] * 18 + [1, 9]))


def beside_a_shuffle(rng: Random, grid: list[list[int]]) -> Pair:
    """The control is twice as large, since long paths and large counts make a cell cost more."""
    numbers = iter(rng.sample(list(chain(*grid)), sum(map(len, grid))))
    shuffled = case([[next(numbers) for _ in row] for row in grid])
    return Pair([case(grid)], [shuffled] * 2, "two grids of the same numbers, shuffled")


def slope(rng: Random, side: int, way: int, places: Sequence[int]) -> list[list[int]]:
    """Its peak, or its pit, is in a row and a column that are among `places`."""
    (top, left), base = rng.choices(places, k=2), rng.randint(200, LARGEST - 200)
    lines = range(side)
    return [[base + way * (abs(r - top) + abs(c - left)) for c in lines] for r in lines]


def slopes(rng: Random) -> Iterator[Case | Pair]:
    """Counts beyond the modulus, beyond 32 bits, and beyond 64. The peak may be anywhere."""
    grids = [slope(rng, side, rng.choice([1, -1]), [0, side - 1]) for side in (16, 17, 19, 22)]
    yield beside_a_shuffle(rng, grids[0])
    yield from map(case, grids[1:])
    # Only a middle cell adds up three or four counts: a peak's one way, and a pit's the other.
    yield from (case(slope(rng, 72, way, range(33, 39))) for way in (1, -1))


def exactly_the_modulus() -> Case:
    """Slopes between walls, of sizes that give 1,000,000,007 paths in all, so the answer is 0."""
    grid = [[LARGEST] for _ in range(16)]
    for rows, columns in (16, 14), (13, 13), (10, 16), (12, 11), (12, 6), (2, 4):
        for r, row in enumerate(grid):
            row += *(1 + r + c if r < rows else LARGEST for c in range(columns)), LARGEST
    return case(grid)


def climb(rng: Random, side: int) -> list[list[int]]:
    """The walls are higher than all of it."""
    rows, columns = side + rng.randint(0, 5), side + rng.randint(5, 10)
    heights = {cell: -step for step, cell in enumerate(corridor(rows, columns)[::-1], -50_000)}
    return painted(rows, columns, heights, LARGEST)


def long_climb(rng: Random) -> Iterator[Case | Pair]:
    """The longest is a path of 12,000 cells."""
    yield from (beside_a_shuffle(rng, climb(rng, side)) for side in (24, 50))
    yield case(climb(rng, 150))
    yield exactly_the_modulus()


PROBLEM = Definition(
    title="Increasing Paths",
    leetcode=2328,
    order=60,
    difficulty="hard",
    technique="DFS with memoization",
    track="Flood fill and memoization",
    signature=Signature("countPaths", {"grid": list_of(list_of(INT))}, INT, deepest=MOST_CELLS),
    bounds=[
        *side_bounds("grid", SIDE),
        Span("cells", 1, MOST_CELLS, lambda case: [sum(map(len, case["grid"]))]),
        Span("a number", 1, LARGEST, lambda case: set(chain(*case["grid"]))),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("one_line", Group.EDGES, "a grid of one row or one column", one_line, 1.0),
        Family("extreme_numbers", Group.EDGES, "a grid of 1 and 100,000", extreme_numbers, 1.0),
        Family("tall_and_wide", Group.EDGES, "a long oblong", tall_and_wide, 1.0),
        Family("every_tiny_grid", Group.SMALL, "a tiny grid", every_tiny_grid, 1.0),
        Family("dense_grids", Group.SMALL, "a small grid of random numbers", dense_grids, 1.0),
        Family("full_size", Group.LARGE, "a grid of 100,000 cells", full_size, 3.0),
        Family(
            "slopes",
            Group.SPEED,
            "a smooth slope, with billions of paths up it",
            slopes,
            1.0,
        ),
        Family(
            "long_climb",
            Group.SPEED,
            "a long climb between walls",
            long_climb,
            1.5,
        ),
    ],
    fingerprint="616e3f69c6ec522f",
)
