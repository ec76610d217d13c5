"""Sample Problem: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from random import Random

from judge.kit import (
    INT,
    Bounds,
    Case,
    Definition,
    Family,
    Group,
    Items,
    Numbers,
    Signature,
    list_of,
)

# TODO: give your own signature, bounds, examples and traps. A case is a dict, keyed by parameter.
SIGNATURE = Signature("countPicks", {"nums": list_of(INT), "target": INT}, returns=INT)
BOUNDS = Bounds(SIGNATURE, {"nums": Items(Numbers(1, 9), 1, 10), "target": Numbers(1, 30)})
EXAMPLES = [{"nums": [1, 2, 2, 3], "target": 3}]


def all_needed(rng: Random) -> Iterator[Case]:
    """A trap is what random inputs seldom hit. Draw only from `rng`, so that a seed repeats."""
    for length in range(1, 11):
        nums = rng.choices([1, 2, 3], k=length)
        yield {"nums": nums, "target": sum(nums)}


PROBLEM = Definition(
    format=1,
    title="Sample Problem",
    difficulty="easy",
    technique="backtracking",
    signature=SIGNATURE,
    bounds=BOUNDS,
    # The extremes, every tiny input and the random inputs follow from the bounds.
    families=BOUNDS.tests(
        EXAMPLES, Family("all_needed", Group.EDGES, "a target that takes every number", all_needed)
    ),
    fingerprint="",
)
