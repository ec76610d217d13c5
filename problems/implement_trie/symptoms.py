"""How Implement Trie's mistakes show in behaviour and, for two that behave alike, in code."""

from collections.abc import Callable
from itertools import product

from judge.kit import Case, Outline, Slowdown, Store, Symptom, Why, WrongAnswers, spell
from judge.kit.calls import calls_case, calls_in

Rule = Callable[[list[str], str, str], bool]
"""Given the words so far, a method and its argument: the answer."""

STEMS = ["aaa" + "".join(rest) for rest in product("bcdefghi", repeat=4)]
WORDS, ABSENT = STEMS[:400], STEMS[2_000:2_100]


def answering_by(*rules: Rule) -> Callable[[Case, object, object], bool]:
    def answers(case: Case, rule: Rule) -> list[bool | None]:
        words: list[str] = []
        said: list[bool | None] = [None]
        for method, text in list(calls_in(case))[1:]:
            if method == "insert":
                words.append(text)
            said.append(None if method == "insert" else rule(words, method, text))
        return said

    return lambda case, _, got: any(answers(case, rule) == got for rule in rules)


def any_prefix(words: list[str], _: str, text: str) -> bool:
    return any(word.startswith(text) for word in words)


def no_word(words: list[str], method: str, text: str) -> bool:
    return method != "search" and any_prefix(words, method, text)


def any_letters(words: list[str], _: str, text: str) -> bool:
    """The end flag is in the shared table too."""
    return set(text) <= set().union(*words)


def any_letters_to_an_end(words: list[str], method: str, text: str) -> bool:
    ends = method != "search" or any(word[-1] == text[-1] for word in words)
    return ends and any_letters(words, method, text)


def flags(code: Outline) -> list[Store]:
    """Where insert stores something other than a node, and not in the trie object itself."""
    stores = (s for s in code("insert").stores if s.value in ("true", "True", "1", "word"))
    return [
        s for s in stores if s.in_loop or len(s.target) != 3 or s.target[0] not in ("self", "this")
    ]


def key_of(flag: Store) -> str:
    return next(token for token in reversed(flag.target) if token != "]")


def is_set_in_a_loop(code: Outline) -> bool:
    return any(flag.in_loop and key_of(flag) in code("search").tokens for flag in flags(code))


def is_never_read(code: Outline) -> bool:
    return not any(key_of(flag) in code("search").tokens for flag in flags(code))


def why(case: Case, expected: list[bool | None], got: list[bool | None]) -> Why:
    place = next(
        n for n, (one, other) in enumerate(zip(expected, got, strict=True)) if one != other
    )
    *earlier, (asked, text) = list(calls_in(case))[1 : place + 1]
    words = [word for method, word in earlier if method == "insert" and word.startswith(text)]
    if text in words:
        return Why(f"{spell(text, 30)} has been inserted.")
    if words:
        return Why(f"{spell(text, 30)} begins {spell(words[0], 30)}, but was not itself inserted.")
    if asked == "search":
        return Why(f"{spell(text, 30)} has not been inserted into this trie.")
    return Why(f"No word in this trie begins with {spell(text, 30)}.")


SYMPTOMS: dict[str, Symptom] = {
    "end_flag_in_loop": WrongAnswers(answering_by(any_prefix), in_code=is_set_in_a_loop),
    "search_accepts_prefix": WrongAnswers(answering_by(any_prefix), in_code=is_never_read),
    "end_flag_never_set": WrongAnswers(answering_by(no_word), in_code=is_never_read),
    "children_shared": WrongAnswers(
        answering_by(any_letters, any_letters_to_an_end), outlives_a_call=True
    ),
    "words_scanned": Slowdown(
        growth="A prefix takes over four times as long to look up among many words as among two.",
        miniature=calls_case(
            [("Trie",), *product(["insert"], WORDS), *product(["startsWith"], ABSENT)]
        ),
    ),
}
