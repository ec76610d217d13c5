"""Boards built around one word, each shaped to catch one kind of faulty search.

Letters are all different except where a trap needs two alike, so it tests one thing only.
"""

from collections.abc import Callable, Iterator
from itertools import starmap
from random import Random

from judge.kit.grids import Cell, neighbours, random_path, read_path, symmetries
from judge.kit.words import Board, distinct_letters
from judge.model.problem import Family
from judge.model.signature import Case
from judge.model.verdict import Group

_LONGEST = 10

Trap = Callable[[Random], tuple[Board, str]]


def trap_families(make_case: Callable[[Board, str], Case]) -> list[Family]:
    """A test for each kind of trap. `make_case` asks for one word on one board."""

    def family(name: str, about: str, *traps: Trap) -> Family:
        def generate(rng: Random) -> Iterator[Case]:
            for trap in traps * (6 // len(traps)):
                yield from starmap(make_case, _every_way(*trap(rng)))

        return Family(name, Group.SMALL, f"a small board {about}", generate, budget_s=1.0)

    return [
        family("plain_paths", "on which the word is easy to follow", plain_path),
        family("false_starts", "with two cells to start from", false_start),
        family("forks", "where the word's path has a wrong turn to take", fork),
        family("dead_ends", "where a wrong turn crosses the word's path", dead_end),
        family("curls", "where the word's path curls back beside itself", curl),
        family("steps_back", "where the word would need a step straight back", step_back),
        family("loops", "where the word would need a path that circles", loop),
        family("over_the_edge", "where the word would have to leave the board", wrap_around),
        family("broken_paths", "where the word would need a jump", leap, branch),
    ]


def _every_way(board: Board, word: str) -> Iterator[tuple[Board, str]]:
    """Every orientation and both ends, so that no order of search escapes a trap."""
    for turned in symmetries(board):
        yield turned, word
        yield turned, word[::-1]


def plain_path(rng: Random) -> tuple[Board, str]:
    """The word is there, and nothing distracts from it."""
    return _spell(rng, 4, 4, random_path(rng, 4, 4, rng.choice([4, 7, _LONGEST, _LONGEST])), {})


def false_start(rng: Random) -> tuple[Board, str]:
    """A second copy of the first letter is next to the word's second cell, further along it."""
    return _with_twin(rng, lambda path, i, twin: i == 0 and twin in path[2:], beside=1)


def dead_end(rng: Random) -> tuple[Board, str]:
    """The wrong turn at a fork steps on a cell that the word needs later."""

    def crosses(path: list[Cell], i: int, twin: Cell) -> bool:
        return i > 0 and twin in path[i + 1 :] and _distance(twin, path[i + 1]) > 1

    return _with_twin(rng, crosses, beside=-1)


def fork(rng: Random) -> tuple[Board, str]:
    """The wrong turn at a fork leads off the word's path."""

    def leads_off(path: list[Cell], i: int, twin: Cell) -> bool:
        return i > 0 and twin not in path and _distance(twin, path[i + 1]) > 1

    return _with_twin(rng, leads_off, beside=-1)


def curl(rng: Random) -> tuple[Board, str]:
    """Two routes reach one cell at one place in the word, and only one leaves the way open."""

    def rejoins(path: list[Cell], i: int, twin: Cell) -> bool:
        return i > 0 and twin in path[i + 2 :] and _distance(twin, path[i + 1]) == 1

    return _with_twin(rng, rejoins, beside=-1)


def step_back(rng: Random) -> tuple[Board, str]:
    """The word is there only for a path that steps straight back."""
    return _crossing(rng, lambda steps_ago: steps_ago == 1)


def loop(rng: Random) -> tuple[Board, str]:
    """The word is there only for a path that circles round into itself."""
    return _crossing(rng, lambda steps_ago: steps_ago > 1)


def wrap_around(rng: Random) -> tuple[Board, str]:
    """The word is there only for a path that leaves by one edge and returns by the opposite."""
    rows, columns = rng.randint(2, 4), rng.randint(3, 5)
    row = rng.randrange(rows - 1)
    # Dropping a row as well is what a board flattened into one list allows.
    path = [(row, columns - 2), (row, columns - 1), (row + rng.randint(0, 1), 0)]
    return _spell(rng, rows, columns, path[rng.randint(0, 1) :], {})


def leap(rng: Random) -> tuple[Board, str]:
    """The word is there only for a path that takes a diagonal step, or jumps a cell."""
    while True:
        rows, columns, path = _some_path(rng)
        del path[rng.randrange(1, len(path) - 1)]
        if len(path) > 1:
            return _spell(rng, rows, columns, path, {})


def branch(rng: Random) -> tuple[Board, str]:
    """The word is there only for a search that goes on from an earlier cell of its path."""
    while True:
        rows, columns, path = _some_path(rng, longest=8)
        side = rng.choice(neighbours(rng.choice(path[:-1]), rows, columns))
        if side not in path and _distance(side, path[-1]) > 1:
            return _spell(rng, rows, columns, [*path, side], {})


def _some_path(rng: Random, longest: int = _LONGEST) -> tuple[int, int, list[Cell]]:
    rows, columns = rng.randint(2, 4), rng.randint(3, 4)
    length = rng.randint(3, min(longest, rows * columns))
    return rows, columns, random_path(rng, rows, columns, length)


def _with_twin(
    rng: Random, suits: Callable[[list[Cell], int, Cell], bool], beside: int
) -> tuple[Board, str]:
    """Copy the word's letter i to a cell that touches its cell i + `beside`."""
    while True:
        rows, columns, path = _some_path(rng)
        choices = [
            (i, twin)
            for i in range(len(path) - 1)
            for twin in neighbours(path[i + beside], rows, columns)
            if twin != path[i] and suits(path, i, twin)
        ]
        if choices:
            i, twin = rng.choice(choices)
            return _spell(rng, rows, columns, path, {twin: path[i]})


def _crossing(rng: Random, suits: Callable[[int], bool]) -> tuple[Board, str]:
    while True:
        rows, columns, path = _some_path(rng, longest=8)
        again = rng.choice(neighbours(path[-1], rows, columns))
        if again not in path or not suits(len(path) - 1 - path.index(again)):
            continue
        onward = [cell for cell in neighbours(again, rows, columns) if cell not in path]
        # A spare copy of the letter, out of reach, gets the word past any count of letters.
        spare = (rows + 1, 0)
        walk = [*path, again, *onward[: rng.randint(0, 1)]]
        return _spell(rng, rows + 2, columns, walk, {spare: again})


def _spell(
    rng: Random, rows: int, columns: int, path: list[Cell], twins: dict[Cell, Cell]
) -> tuple[Board, str]:
    board = distinct_letters(rng, rows, columns)
    for (row, column), original in twins.items():
        board[row][column] = read_path(board, [original])
    return board, read_path(board, path)


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
