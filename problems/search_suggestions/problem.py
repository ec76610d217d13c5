"""Search Suggestions: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from random import Random
from string import ascii_lowercase

from judge.kit import (
    STRING,
    Bounds,
    Case,
    Definition,
    Family,
    Group,
    Items,
    Signature,
    Span,
    Text,
    list_of,
)
from judge.kit.grids import random_text

SIGNATURE = Signature(
    "suggestedProducts",
    {"products": list_of(STRING), "searchWord": STRING},
    list_of(list_of(STRING)),
)
BOUNDS = Bounds(
    SIGNATURE,
    {"products": Items(Text(1, 3_000), 1, 1_000, distinct=True), "searchWord": Text(1, 1_000)},
    Span("letters in all the products", 1, 20_000, lambda case: [sum(map(len, case["products"]))]),
)


def case(rng: Random, products: Iterable[str], word: str) -> Case:
    different = sorted(set(products))
    return {"products": rng.sample(different, len(different)), "searchWord": word}


def near(rng: Random, word: str, letters: str, longest_tail: int) -> str:
    """It shares a prefix with the word, as a random product seldom does."""
    tail = random_text(rng, letters, rng.randint(0, longest_tail))
    return word[: rng.randint(1, len(word))] + tail


def crowded_prefix(rng: Random) -> Iterator[Case]:
    for _ in range(150):
        letters = rng.choice(["ab", "az", "yz", "amz"])
        word = random_text(rng, letters, rng.randint(1, 4))
        yield case(rng, (near(rng, word, letters, 2) for _ in range(rng.randint(4, 9))), word)


def every_letter(rng: Random) -> Iterator[Case]:
    for letter in ascii_lowercase:
        yield case(rng, [letter, *(letter + e for e in rng.sample(ascii_lowercase, 5))], letter * 2)
        yield case(rng, [f"m{letter}", f"{letter}m"], "m")


def long_matches(rng: Random) -> Iterator[Case]:
    """A thousand products near the word, a word that matches to its end, and the most letters."""
    word = random_text(rng, ascii_lowercase, 1_000)
    yield case(rng, (near(rng, word[:12], ascii_lowercase, 8) for _ in range(1_000)), word[:15])
    yield case(rng, [word, word[:400], word[:300] + "z"], word)
    tails = (random_text(rng, ascii_lowercase, 18) for _ in range(1_000))
    yield case(rng, (word[:2] + tail for tail in tails), word[:4])


PROBLEM = Definition(
    title="Search Suggestions",
    leetcode=1268,
    order=68,
    difficulty="medium",
    technique="a trie that keeps answers",
    track="Tries",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    families=BOUNDS.tests(
        [{"products": ["pear", "plum", "peach", "pea", "fig"], "searchWord": "pears"}],
        Family("every_letter", Group.EDGES, "one of a set that uses every letter", every_letter),
        Family("crowded_prefix", Group.SMALL, "a prefix that many products share", crowded_prefix),
        Family("long_matches", Group.LARGE, "a large one with many matches", long_matches, 4.0),
        small=5,
        budget_s=2.0,
    ),
    fingerprint="a8acef4921d2c294",
)
