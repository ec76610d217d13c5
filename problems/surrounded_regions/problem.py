"""Surrounded Regions: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from judge.kit import CHAR, Case, Definition, Family, Group, Pair, Rule, Signature, list_of
from judge.kit.grids import (
    Cell,
    cells,
    corridor,
    every_grid,
    letters,
    painted,
    random_grid,
    random_path,
    shapes,
    side_bounds,
    symmetries,
)

SIDE, HALL = 200, 30
BOARD = list_of(list_of(CHAR))


def case(board: list[list[str]]) -> Case:
    return {"board": board}


def with_holes(rows: int, columns: int, holes: Iterable[Cell]) -> list[list[str]]:
    return painted(rows, columns, dict.fromkeys(holes, "O"), "X")


def inset(holes: Iterable[Cell]) -> list[Cell]:
    return [(row + 1, column + 1) for row, column in holes]


def examples(_: Random) -> Iterator[Case]:
    yield case(letters("XXXXX/XOOXO/XXOXO/XOXXX"))
    yield case(letters("XXXX/XOOO/XXXX"))


def all_edge(rng: Random) -> Iterator[Case]:
    """One or two rows or columns, so nothing is captured."""
    for thin, long, values in product([1, 2], [1, 2, 3, 7, SIDE], ["X", "O", "XO"]):
        yield case(random_grid(rng, thin, long, values))
        yield case(random_grid(rng, long, thin, values))


def no_way_out(rng: Random) -> Iterator[Case]:
    """The whole edge is X, so everything is captured."""
    for rows, columns in shapes(1, 12, 4) * 2:
        inside = cells(rows, columns)
        holes = rng.sample(inside, rng.randint(1, len(inside)))
        yield case(with_holes(rows + 2, columns + 2, inset(holes)))


def one_door(_: Random) -> Iterator[Case]:
    """A room with a door in each place on its wall in turn. One in a corner is no way out."""
    for rows, columns in (3, 6), (6, 3), (5, 5):
        room = inset(cells(rows - 2, columns - 2))
        for door in cells(rows, columns):
            yield case(with_holes(rows, columns, [*room, door]))


def tall_and_wide(rng: Random) -> Iterator[Case]:
    for rows, columns in (3, SIDE), (SIDE, 3), (5, 140), (140, 5), (11, 23), (23, 11):
        yield case(random_grid(rng, rows, columns, "XXO"))
    yield case(with_holes(3, 127, cells(3, 127)))  # It has 256 cells on its edge.


def zigzag(rng: Random) -> Iterator[Case]:
    """A way out that turns back hundreds of times, so that no few sweeps of the board follow it."""
    way: list[Cell] = []
    for band in range(10):
        wave = [(4 * band + r, c) for c, r in corridor(41, 3)]
        way += *wave, (4 * band + 3, 0 if band % 2 else 40)
    board = with_holes(rng.randint(42, 46), rng.randint(43, 47), [*inset(way[:-1]), (0, 1)])
    yield case(rng.choice(list(symmetries(board))))


def every_tiny_board(_: Random) -> Iterator[Case]:
    """Every 3x3 with a hole in the middle."""
    return (case(board) for board in every_grid(3, 3, "XO") if board[1][1] == "O")


def winding_ways(rng: Random) -> Iterator[Case]:
    """The way out doubles back, has dead ends, or lies around an island."""
    for board in (
        "XOXXXXX/XOXOOOX/XOXOXOX/XOXXXOX/XOOOOOX/XXXXXXX",
        "XXXXXX/XOOOOX/XOXXOX/XOOXOO/XXXXXX",
        "XXXXX/XOOOX/XXOXX/XOOOX/XXOXX",
        "OOOOOOO/OXXXXXO/OXOOOXO/OXXXXXO/OOOOOOO",
    ):
        yield from map(case, symmetries(letters(board)))
    for _ in range(30):
        path = inset(random_path(rng, 5, 5, rng.randint(6, 14)))
        yield case(with_holes(7, 7, [*path, (0, rng.randint(1, 5)), (rng.randint(1, 5), 6)]))


def broken_rim(rng: Random) -> Iterator[Case]:
    """An edge of O, cut once, leads a search that wraps round to a door on the far side."""
    for board in "XOOO/XXXO/XOXO/XOXO", "XXOOO/XXXXO/XOOXO/XXOXO":
        yield from map(case, symmetries(letters(board)))
    for _ in range(100):
        rows, columns = rng.choice(shapes(16, 36, 7))
        inside = {(r, c): rng.choice("XO") for r, c in inset(cells(rows - 2, columns - 2))}
        rim = {cell: rng.choice("XOOO") for cell in cells(rows, columns)}
        yield case(painted(rows, columns, rim | inside, "X"))


def dense_boards(rng: Random) -> Iterator[Case]:
    for _ in range(150):
        yield case(random_grid(rng, *rng.choice(shapes(16, 48, 8)), rng.choice(["XO", "XXOOO"])))


def full_size(rng: Random) -> Iterator[Case]:
    """Most of its edge is O, so a search has hundreds of cells to start from."""
    board = random_grid(rng, SIDE, SIDE, "XXO")
    for along, end in product(range(SIDE), [0, SIDE - 1]):
        board[along][end], board[end][along] = rng.choices("XO", [1, 9], k=2)
    yield case(board)


def winding(side: int, is_open: bool) -> Case:
    way = inset(corridor(side - 2, side - 2))
    return case(with_holes(side, side, [*way, (0, 1)] if is_open else way))


def beside_small_boards(side: int, is_open: bool) -> Pair:
    control = [winding(8, is_open)] * (side**2 // 8**2)
    return Pair(
        [winding(side, is_open)], control, "many small boards with about as many cells in all"
    )


def huge_region(rng: Random) -> Iterator[Case | Pair]:
    for side, is_open in (31, True), (65, True), (65, False):
        yield beside_small_boards(side, is_open)
    yield case(rng.choice(list(symmetries(winding(SIDE, is_open=True)["board"]))))


def hall(side: int) -> Case:
    return case(with_holes(side, side, [*inset(cells(side - 2, side - 2)), (0, 1)]))


def open_hall(rng: Random) -> Iterator[Case | Pair]:
    """A search that marks too late queues a cell once for each shortest way to it.

    The last board is as deep as a recursion can go.
    """
    yield Pair([hall(HALL)], [hall(5)] * 100, "100 small boards with more cells in all")
    everywhere = cells(SIDE, SIDE)
    yield case(with_holes(SIDE, SIDE, set(everywhere) - {rng.choice(everywhere)}))


PROBLEM = Definition(
    title="Surrounded Regions",
    leetcode=130,
    order=50,
    difficulty="medium",
    technique="flood fill",
    track="Flood fill and memoization",
    signature=Signature("solve", {"board": BOARD}, in_place="board", deepest=SIDE * SIDE),
    bounds=[
        *side_bounds("board", SIDE),
        Rule("every cell is X or O", lambda case: set().union(*case["board"]) <= {"X", "O"}),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("all_edge", Group.EDGES, "a board with no inside", all_edge, 1.0),
        Family("no_way_out", Group.EDGES, "a board with an edge of X", no_way_out, 1.0),
        Family("one_door", Group.EDGES, "a region with one way to the edge", one_door, 1.0),
        Family("tall_and_wide", Group.EDGES, "a long oblong", tall_and_wide, 1.0),
        Family("every_tiny_board", Group.SMALL, "a tiny board", every_tiny_board, 1.0),
        Family("winding_ways", Group.SMALL, "a region with a winding way out", winding_ways, 1.0),
        Family("broken_rim", Group.SMALL, "a board with O along its edge", broken_rim, 1.0),
        Family("dense_boards", Group.SMALL, "a small board of many regions", dense_boards, 1.0),
        Family("zigzag", Group.LARGE, "a region with hundreds of turns", zigzag, 1.0),
        Family("full_size", Group.LARGE, "a board of 200x200", full_size, 1.5),
        Family(
            "huge_region",
            Group.SPEED,
            "a board with one very large region",
            huge_region,
            budget_s=1.5,
        ),
        Family("open_hall", Group.SPEED, "a board with one wide region", open_hall, 1.5),
    ],
    fingerprint="14a7d1680554e1fc",
)
