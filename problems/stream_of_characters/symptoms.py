"""How Stream of Characters' mistakes show in behaviour."""

from itertools import product

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers, spell

WORDS = ["aa" + "".join(middle) + "a" for middle in product("bcdefghijklmn", repeat=3)][:100]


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


def last_node_only(case: Case, _: list[bool], got: list[bool]) -> bool:
    """Where the walk meets a missing child, it may read the mark there or answer no."""
    words, stream = case["words"], case["stream"]
    endings = {word[start:] for word in words for start in range(len(word))}
    windows = [stream[:end][-max(map(len, words)) :] for end in range(1, len(stream) + 1)]
    walked = (max(filter(each.endswith, endings), key=len, default="") for each in windows)
    prefixes = (stream[:end] for end in range(1, len(stream) + 1))
    return any(got == [each in words for each in texts] for texts in (walked, windows, prefixes))


def why(case: Case, expected: list[bool], got: list[bool]) -> Why | None:
    wrong = [
        place for place, pair in enumerate(zip(expected, got, strict=False)) if len(set(pair)) > 1
    ]
    if not wrong:
        return None
    seen, words = case["stream"][: wrong[0] + 1], case["words"]
    said = f"By then the stream is {spell(seen, 30)}, which ends with"
    if expected[wrong[0]]:
        return Why(f"{said} the word {spell(next(filter(seen.endswith, words)), 30)}.")
    for word in words:
        if seen.endswith(word[::-1]):
            return Why(f"{said} no word. It ends with {spell(word, 30)} written backwards.")
        if word in seen:
            return Why(f"{said} no word. The word {spell(word, 30)} ended earlier.")
    return Why(f"{said} no word.")


SYMPTOMS: dict[str, Symptom] = {
    "only_deepest_node_checked": WrongAnswers(last_node_only),
    "one_match_followed": WrongAnswers(one_pointer),
    "forward_trie": Slowdown(miniature=case(["a" * 39 + "b"], 100)),
    "every_word_tested": Slowdown(
        growth="A query takes over four times as long with many words as with two.",
        miniature=case(WORDS, 100),
    ),
    "whole_stream_copied": Slowdown(
        growth="One long stream takes over four times as long as its letters in short streams.",
    ),
}
