"""How Stream of Characters' mistakes show in behaviour."""

from itertools import product

from judge.kit import Case, Slowdown, Symptom, WrongAnswers

WORDS = ["aa" + "".join(middle) + "a" for middle in product("bcdefghijklmn", repeat=3)][:2_000]


def case(words: list[str], length: int) -> Case:
    return {"words": words, "stream": "a" * length}


def one_pointer(case: Case, _: list[bool], got: list[bool]) -> bool:
    """It may or may not try a misfit letter again, and may or may not start over at a match."""
    beginnings = {word[:end] for word in case["words"] for end in range(1, len(word) + 1)}

    def answers(retries: bool, resets: bool) -> list[bool]:
        followed, said = "", []
        for letter in case["stream"]:
            options = [followed + letter, letter] if retries else [followed + letter]
            followed = next((text for text in options if text in beginnings), "")
            said.append(followed in case["words"])
            followed = "" if resets and said[-1] else followed
        return said

    return any(answers(*habits) == got for habits in product([True, False], repeat=2))


SYMPTOMS: dict[str, Symptom] = {
    "one_match_followed": WrongAnswers(one_pointer),
    "forward_trie": Slowdown(
        provoking=[case(["a" * 199 + "b"], 4_000)] * 5,
        control=[case(["c" + "a" * 198 + "b"], 4_000)] * 5,
    ),
    "every_word_tested": Slowdown(
        provoking=[case(WORDS, 12_000)],
        control=[case(WORDS, 20), case(WORDS[:2], 12_000)],
    ),
    "whole_stream_copied": Slowdown(
        provoking=[case(["ba"], 30_000)],
        control=[case(["ba"], 500)] * 60,
    ),
}
