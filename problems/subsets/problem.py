"""Subsets: its signature, bounds and hidden tests."""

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

SIGNATURE = Signature(
    "subsets", {"nums": list_of(INT)}, list_of(list_of(INT)), any_order=True, any_order_inside=True
)
BOUNDS = Bounds(SIGNATURE, {"nums": Items(Numbers(-10, 10), 1, 10, distinct=True)})


def look_alikes(rng: Random) -> Iterator[Case]:
    """Different subsets have one sum, or the same digits, which fools a careless key."""
    for nums in [1, 0, 10], [-1, 0, -10], [1, -1, 10, -10, 0], [1, 2, 3], [-10, 10]:
        yield {"nums": nums}
        yield {"nums": rng.sample(nums, len(nums))}


def every_length(rng: Random) -> Iterator[Case]:
    for length in range(1, 10):
        nums = rng.sample(range(-10, 11), length)
        yield from ({"nums": each} for each in (nums, sorted(nums), sorted(nums, reverse=True)))


PROBLEM = Definition(
    title="Subsets",
    leetcode=78,
    order=120,
    difficulty="medium",
    technique="a tree of choices",
    track="Choices without a board",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    families=BOUNDS.tests(
        [{"nums": [4, -1, 7]}, {"nums": [5]}],
        Family("look_alikes", Group.EDGES, "a list of numbers that look alike", look_alikes),
        Family("every_length", Group.LARGE, "a list from the whole range", every_length),
        small=5,
    ),
    fingerprint="66265f1a70b0c0de",
)
