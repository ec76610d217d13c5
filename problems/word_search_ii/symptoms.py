"""How Word Search II's mistakes show in behaviour."""

from collections import Counter
from itertools import starmap

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers
from judge.kit.false_paths import why_words
from judge.kit.grids import letters, neighbours
from judge.kit.word_symptoms import search_symptoms
from judge.kit.words import paths_of


def errors(
    case: Case, expected: list[str], got: list[str]
) -> tuple[list[str], list[str], list[str]]:
    missed = [word for word in expected if word not in got]
    return case["words"], missed, [word for word in got if word not in expected]


def once_for_each_path(case: Case, expected: list[str], got: list[str]) -> bool:
    """Or four times, by a search that looks for a word's end only after trying the next step."""
    repeated = {word: count for word, count in Counter(got).items() if count > 1}
    board = case["board"]

    def fits(word: str, count: int) -> bool:
        paths = list(paths_of(board, word))
        if len(paths) != 1:
            return count <= 4 * len(paths)
        # Twice would fit a corner, but it fits nearly any other way of repeating a word too.
        return count > 2 and count in (4, len(neighbours(paths[0][-1], len(board), len(board[0]))))

    return bool(repeated) and set(got) <= set(expected) and all(starmap(fits, repeated.items()))


def hidden_behind_a_word(case: Case, expected: list[str], got: list[str]) -> bool:
    _, missed, extra = errors(case, expected, got)
    behind = all(any(word.startswith(other) for other in got) for word in missed)
    return bool(missed) and behind and not extra


def why(case: Case, expected: list[str], got: list[str]) -> Why | None:
    return why_words(case["board"], case["words"], expected, got)


SYMPTOMS: dict[str, Symptom] = {
    **search_symptoms(errors),
    "mark_not_cleared": WrongAnswers(once_for_each_path, is_decisive=True),
    # It can give nearly any answer, so it is known by its code alone.
    "children_shared": WrongAnswers(lambda *_: False),
    "stops_at_first_word": WrongAnswers(hidden_behind_a_word),
    "found_words_kept": Slowdown(
        miniature={"board": letters("aaaa/aaaa/aaaa/baab"), "words": ["a", "a" * 8, "bab"]},
    ),
    "one_search_per_word": Slowdown(
        miniature={
            "board": letters("abab/baba/abab/cdef"),
            "words": ["ababab" + x + y for x in "cdef" for y in "cdef"],
        },
    ),
}
