"""The test that finds an array of trie nodes that is too small for the bounds."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from judge.kit.grids import random_text
from judge.model.problem import Family
from judge.model.signature import Case
from judge.model.verdict import Group

_ABOUT = "as large as the bounds allow"


def capacity_test(
    generate: Callable[[Random], Iterable[Case]], budget_s: float, spares: Iterable[str] = ()
) -> Family:
    """It `spares` the languages with these names."""
    family = Family("largest_trie", Group.LARGE, _ABOUT, generate, budget_s, is_for_capacity=True)
    return replace(family, spares=tuple(spares))


def unrelated_words(rng: Random, count: int, length: int) -> list[str]:
    """Random, so that they share only a few letters at either end."""
    text = random_text(rng, ascii_lowercase, count * length)
    return [text[at : at + length] for at in range(0, len(text), length)]
