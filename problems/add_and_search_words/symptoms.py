"""How the mistakes of Add and Search Words show in behaviour."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from operator import itemgetter

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers, spell
from judge.kit.calls import calls_case, calls_in

Answers = list[bool | None]
First = Callable[[list[str]], str]

STEMS = ["aa" + "".join(rest) for rest in product("bcdefghijk", repeat=4)]
WORDS, ABSENT = STEMS[:60], ["." + stem[1:] for stem in STEMS[4_000:4_040]]


def searches(case: Case) -> Iterator[tuple[int, list[str], str]]:
    """Each one's place among the calls, the words that had been added by then, and its pattern."""
    words: list[str] = []
    for place, call in enumerate(calls_in(case)):
        if call[0] == "addWord":
            words.append(call[1])
        elif call[0] == "search":
            yield place, words, call[1]


def first_child_matches(words: list[str], pattern: str, first: First) -> bool:
    for place, letter in enumerate(pattern):
        words = [word for word in words if word[place:]]
        if letter == "." and words:
            letter = first(list(dict.fromkeys(word[place] for word in words)))
        words = [word for word in words if word[place] == letter]
    return any(len(word) == len(pattern) for word in words)


def lost_at_a_fork(case: Case, _: Answers, got: Answers) -> bool:
    """A map gives its children in the order of adding or of the alphabet, or the reverse."""
    orders: list[First] = [itemgetter(0), itemgetter(-1), min, max]
    return any(
        all(
            got[n] == first_child_matches(words, asked, first) for n, words, asked in searches(case)
        )
        for first in orders
    )


def why(case: Case, expected: Answers, got: Answers) -> Why:
    words, pattern = next((w, asked) for n, w, asked in searches(case) if got[n] != expected[n])
    shown = spell(pattern, 30)
    if matching := [word for word in words if re.fullmatch(pattern, word)]:
        return Why(f"{shown} matches {spell(matching[0], 30)}, which has been added.")
    if longer := [word for word in words if re.match(pattern, word)]:
        return Why(f"{shown} matches only the beginning of {spell(longer[0], 30)}.")
    if shorter := [word for word in words if re.fullmatch(pattern[: len(word)], word)]:
        return Why(f"{shown} is longer than {spell(shorter[0], 30)}. A dot must match one letter.")
    return Why(f"No word that has been added matches {shown}.")


SYMPTOMS: dict[str, Symptom] = {
    "first_neighbour_only": WrongAnswers(lost_at_a_fork),
    "words_scanned": Slowdown(
        growth="A search takes over four times as long among many words as among a few.",
        miniature=calls_case(
            [("WordDictionary",), *product(["addWord"], WORDS), *product(["search"], ABSENT)]
        ),
    ),
}
