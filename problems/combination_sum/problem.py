"""Combination Sum: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from itertools import islice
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
    Pair,
    Rule,
    Signature,
    list_of,
)


def count_ways(case: Case) -> int:
    ways = [1] + [0] * case["target"]
    for number in case["candidates"]:
        for total in range(number, len(ways)):
            ways[total] += ways[total - number]
    return ways[-1]


def has_few_orders(case: Case) -> bool:
    """Only the speed test should be slow for a search that tries every order."""
    orders = [1]
    for total in range(1, case["target"] + 1):
        orders.append(sum(orders[total - each] for each in case["candidates"] if each <= total))
    return sum(orders) < 2_000


SIGNATURE = Signature(
    "combinationSum",
    {"candidates": list_of(INT), "target": INT},
    list_of(list_of(INT)),
    any_order=True,
    any_order_inside=True,
)
BOUNDS = Bounds(
    SIGNATURE,
    {"candidates": Items(Numbers(2, 40), 1, 30, distinct=True), "target": Numbers(1, 40)},
    Rule("there are fewer than 150 ways", lambda case: count_ways(case) < 150),
)


def extremes(rng: Random) -> Iterator[Case]:
    yield from filter(has_few_orders, BOUNDS.extremes(rng))
    for candidates, target in ([2], 40), ([2], 39), ([40], 40), ([40, 20], 40), ([38, 2], 40):
        yield {"candidates": candidates, "target": target}


def look_alikes(_: Random) -> Iterator[Case]:
    """Different ways have the same numbers in them, or as many, which fools a careless key."""
    for candidates, target in ([2, 3], 17), ([4, 2], 10), ([5, 3, 4, 6], 9), ([22, 2, 11], 24):
        yield {"candidates": candidates, "target": target}


def many_ways(rng: Random) -> Iterator[Case]:
    def drawn() -> Iterator[Case]:
        while True:
            numbers = range(rng.randint(4, 11), 41)
            candidates = rng.sample(numbers, rng.choice([8, 15, 30]))
            yield {"candidates": candidates, "target": rng.randint(25, 40)}

    return islice((e for e in drawn() if 3 < count_ways(e) < 150 and has_few_orders(e)), 40)


def many_orders(rng: Random) -> Iterator[Case | Pair]:
    """Just under 150 ways, which have millions of orders between them."""
    candidates = rng.sample([2, 3, 4, 5], 4)
    control = [{"candidates": candidates, "target": 8}] * 400
    for target in 28, rng.choice([39, 40]):
        provoking = [{"candidates": candidates, "target": target}]
        yield Pair(provoking, control, "400 small targets with more ways in all")


PROBLEM = Definition(
    title="Combination Sum",
    leetcode=39,
    order=140,
    difficulty="medium",
    technique="one order for each answer",
    track="Choices without a board",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    families=BOUNDS.tests(
        [{"candidates": [5, 2, 4], "target": 9}, {"candidates": [4, 6], "target": 7}],
        Family("extremes", Group.EDGES, "at one end of a bound", extremes),
        Family("look_alikes", Group.EDGES, "one whose ways look alike", look_alikes),
        Family("many_ways", Group.LARGE, "a large target with many candidates", many_ways),
        Family(
            "many_orders",
            Group.SPEED,
            "a large target with small candidates",
            many_orders,
            beyond_leetcode=True,
        ),
        small=4,
        without=["extremes", "full_size"],
    ),
    fingerprint="52dae90981f0ceda",
)
