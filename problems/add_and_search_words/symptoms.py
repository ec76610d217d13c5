"""How the mistakes of Add and Search Words show in behaviour."""

import re
from collections.abc import Callable, Iterator
from itertools import product
from operator import eq, itemgetter

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers, spell
from judge.kit.calls import calls_case, calls_in

Answers = list[bool | None]

STEMS = ["aa" + "".join(rest) for rest in product("bcdefghijk", repeat=4)]
# JavaScript scans so quickly that 1,000 words would hide behind the cost of the calls.
WORDS, ABSENT = STEMS[:4_000], ["." + stem[1:] for stem in STEMS[4_000:8_000]]


def wrong_searches(case: Case, expected: Answers, got: Answers) -> Iterator[tuple[list[str], str]]:
    """Each one's pattern, after the words that had been added by then."""
    words: list[str] = []
    for call, right, given in zip(calls_in(case), expected, got, strict=True):
        words += call[1:] if call[0] == "addWord" else []
        if right != given:
            yield words, call[1]


def first_child_matches(words: list[str], pattern: str, first: Callable[[list[str]], str]) -> bool:
    for place, wanted in enumerate(pattern):
        children = list(dict.fromkeys(word[place] for word in words if word[place:]))
        letter = first(children) if wanted == "." and children else wanted
        words = [word for word in words if word[place : place + 1] == letter]
    return any(len(word) == len(pattern) for word in words)


def lost_at_a_fork(case: Case, expected: Answers, got: Answers) -> bool:
    """A map gives its children in the order of adding or of the alphabet, or the reverse."""

    def answers(first: Callable[[list[str]], str]) -> Iterator[bool | None]:
        words: list[str] = []
        for call in calls_in(case):
            words += call[1:] if call[0] == "addWord" else []
            yield first_child_matches(words, call[1], first) if call[0] == "search" else None

    orders: list[Callable[[list[str]], str]] = [itemgetter(0), itemgetter(-1), min, max]
    return any(all(map(eq, answers(first), got)) for first in orders)


def script(*batches: tuple[list[str], list[str]]) -> list[Case]:
    return [
        calls_case([("WordDictionary",), *product(["addWord"], words), *product(["search"], asked)])
        for words, asked in batches
    ]


def why(case: Case, expected: Answers, got: Answers) -> Why:
    words, pattern = next(wrong_searches(case, expected, got))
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
        provoking=script((WORDS, ABSENT)),
        control=script((WORDS, ABSENT[:2]), (WORDS[:2], ABSENT)),
        growth="A search takes over four times as long among 4,000 words as among two.",
        miniature=script((WORDS[:60], ABSENT[:40]))[0],
    ),
}
