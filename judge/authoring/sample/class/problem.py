"""Sample Problem: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from random import Random

from judge.kit import (
    INT,
    STRING,
    Bounds,
    Case,
    Definition,
    Family,
    Group,
    Operation,
    Signature,
    Text,
)
from judge.kit.calls import calls_case
from judge.kit.grids import random_text

# TODO: give your own signature, bounds, examples and traps. A case is a list of calls.
NAME = "PrefixCounter"
SIGNATURE = Signature(
    NAME,
    operations=[Operation("add", {"word": STRING}), Operation("count", {"prefix": STRING}, INT)],
)
BOUNDS = Bounds(SIGNATURE, {"word": Text(1, 20), "prefix": Text(1, 20)}, most_calls=500)
WORDS = [("add", "cat"), ("add", "car"), ("add", "cat")]
EXAMPLES = [calls_case([(NAME,), *WORDS, ("count", "ca"), ("count", "cat")])]


def every_prefix(rng: Random) -> Iterator[Case]:
    """A trap is what random inputs seldom hit. Draw only from `rng`, so that a seed repeats."""
    for length in range(1, 21):
        word = random_text(rng, "abz", length)
        counts = [("count", word[: end + 1]) for end in range(length)]
        yield calls_case([(NAME,), ("add", word), ("add", word[0]), *counts])


PROBLEM = Definition(
    format=1,
    title="Sample Problem",
    difficulty="easy",
    technique="trie",
    signature=SIGNATURE,
    bounds=BOUNDS,
    # The extremes, every tiny input and the random inputs follow from the bounds.
    families=BOUNDS.tests(
        EXAMPLES,
        Family("every_prefix", Group.SMALL, "a word with each of its prefixes", every_prefix),
        small=3,
    ),
    fingerprint="",
)
