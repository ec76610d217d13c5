"""Sample Problem: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from random import Random

from judge.kit import INT, Bounds, Case, Definition, Family, Grid, Group, OneOf, Signature, list_of
from judge.kit.grids import symmetries

# TODO: give your own signature, bounds, examples and traps. A case is a dict, keyed by parameter.
SIGNATURE = Signature("largestPatch", {"grid": list_of(list_of(INT))}, returns=INT)
BOUNDS = Bounds(SIGNATURE, {"grid": Grid(OneOf([0, 1]), 1, 8)})
EXAMPLES = [{"grid": [[1, 1, 0], [0, 1, 0], [1, 0, 1]]}]


def bent_patches(rng: Random) -> Iterator[Case]:
    """A trap is what random inputs seldom hit. Draw only from `rng`, so that a seed repeats."""
    gap = [0] * rng.randint(1, 3)
    for grid in symmetries([[1, *gap, 1], [1, *gap, 1], [1] * (len(gap) + 2)]):
        yield {"grid": grid}


PROBLEM = Definition(
    format=1,
    title="Sample Problem",
    difficulty="easy",
    technique="flood fill",
    signature=SIGNATURE,
    bounds=BOUNDS,
    # The extremes, every tiny input and the random inputs follow from the bounds.
    families=BOUNDS.tests(
        EXAMPLES, Family("bent_patches", Group.SMALL, "a patch that bends back", bent_patches)
    ),
    fingerprint="",
)
