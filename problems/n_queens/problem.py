"""N-Queens: its signature, bounds and hidden tests. It has only nine inputs."""

from collections.abc import Iterator
from random import Random

from judge.kit import (
    INT,
    ROWS,
    Bounds,
    Case,
    Definition,
    Family,
    Group,
    Numbers,
    Signature,
    list_of,
)

SIGNATURE = Signature("solveNQueens", {"n": INT}, list_of(ROWS), any_order=True)


def sizes(*each: int) -> list[Case]:
    return [{"n": n} for n in each]


def large_boards(rng: Random) -> Iterator[Case]:
    """A small board comes last, to show anything that a large one has left behind."""
    yield from sizes(*rng.sample([7, 8, 9], 3), rng.choice([4, 5, 6]))


PROBLEM = Definition(
    title="N-Queens",
    leetcode=51,
    order=150,
    difficulty="hard",
    technique="pruning with sets",
    track="Choices without a board",
    gives_way=True,
    signature=SIGNATURE,
    bounds=Bounds(SIGNATURE, {"n": Numbers(1, 9)}),
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", lambda _: sizes(4, 3)),
        Family("tiny_boards", Group.EDGES, "one of the smallest boards", lambda _: sizes(1, 2)),
        Family("small_boards", Group.SMALL, "a small board", lambda _: sizes(4, 5, 6), 2.0),
        Family("large_boards", Group.LARGE, "a board with many answers", large_boards, 8.0),
    ],
    fingerprint="670cf9c3f55a4500",
)
