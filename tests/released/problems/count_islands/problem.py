"""Count Islands: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from random import Random

from judge.kit import INT, Case, Definition, Family, Group, Rule, Signature, list_of
from judge.kit.grids import every_grid, random_grid, side_bounds

# TODO: give your own signature, bounds and families. A case is a dict, keyed by parameter.
SIDE = 8


def examples(_: Random) -> Iterator[Case]:
    yield {"grid": [[1, 1, 0], [0, 1, 0], [1, 0, 1]]}


def every_tiny_grid(_: Random) -> Iterator[Case]:
    for rows, columns in (1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2):
        for grid in every_grid(rows, columns, [0, 1]):
            yield {"grid": grid}


def full_size(rng: Random) -> Iterator[Case]:
    """Draw only from `rng`, so that a seed always gives the same cases."""
    for rows, columns in [(SIDE, SIDE), (2, SIDE), (SIDE, 2)] * 10:
        yield {"grid": random_grid(rng, rows, columns, [0, 1])}


PROBLEM = Definition(
    format=1,
    title="Count Islands",
    difficulty="easy",
    technique="flood fill",
    signature=Signature("largestPatch", {"grid": list_of(list_of(INT))}, returns=INT),
    bounds=[
        *side_bounds("grid", SIDE),
        Rule("every cell is 0 or 1", lambda case: set().union(*case["grid"]) <= {0, 1}),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, budget_s=1.0),
        Family("every_tiny_grid", Group.SMALL, "a tiny grid", every_tiny_grid, budget_s=1.0),
        Family("full_size", Group.LARGE, "a grid of full size", full_size, budget_s=1.0),
    ],
    fingerprint="",
)
