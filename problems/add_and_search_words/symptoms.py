"""How the mistakes of Add and Search Words show in behaviour."""

import re
from collections.abc import Iterator
from itertools import product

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


def lost_at_a_fork(case: Case, expected: Answers, got: Answers) -> bool:
    def forks(words: list[str], pattern: str) -> bool:
        dots = (place for place, letter in enumerate(pattern) if letter == ".")
        ways = ({w[n] for w in words if re.match(pattern[: n + 1], w)} for n in dots)
        return any(re.fullmatch(pattern, w) for w in words) and any(len(each) > 1 for each in ways)

    return all(forks(*each) for each in wrong_searches(case, expected, got))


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
