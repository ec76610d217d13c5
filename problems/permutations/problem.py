"""Permutations: its signature, bounds and hidden tests."""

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

SIGNATURE = Signature("permute", {"nums": list_of(INT)}, list_of(list_of(INT)), any_order=True)
BOUNDS = Bounds(SIGNATURE, {"nums": Items(Numbers(-10, 10), 1, 6, distinct=True)})


def likely_marks(rng: Random) -> Iterator[Case]:
    """Each number in turn beside 0 and its negative, since people mark a used one with those."""
    for number in range(1, 11):
        yield {"nums": rng.sample([number, -number, 0], 3)}
    for nums in [1, 0, 10], [-1, 0, -10], [-10, 10, -1, 1, 0]:
        yield {"nums": nums}


def every_length(rng: Random) -> Iterator[Case]:
    for length in [*range(1, 7), *[3, 4, 5] * 4]:
        nums = rng.sample(range(-10, 11), length)
        yield from ({"nums": each} for each in (nums, sorted(nums), sorted(nums, reverse=True)))


PROBLEM = Definition(
    title="Permutations",
    leetcode=46,
    order=130,
    difficulty="medium",
    technique="choose, explore, undo",
    track="Choices without a board",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    families=BOUNDS.tests(
        [{"nums": [4, 0, 7]}, {"nums": [-3, 5]}],
        Family("likely_marks", Group.EDGES, "a list with 0 and negative numbers", likely_marks),
        Family("every_length", Group.LARGE, "a list from the whole range", every_length),
        small=4,
    ),
    fingerprint="3584f81ccd44db4c",
)
