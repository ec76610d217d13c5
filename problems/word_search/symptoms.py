"""How Word Search's mistakes show in behaviour."""

from judge.kit import Case, Why, spell
from judge.kit.false_paths import why_absent
from judge.kit.word_symptoms import search_symptoms


def errors(case: Case, expected: bool, _: bool) -> tuple[list[str], list[str], list[str]]:
    words = [case["word"]]
    return (words, words, []) if expected else (words, [], words)


def why(case: Case, expected: bool, _: bool) -> Why:
    if expected:
        return Why(f"{spell(case['word'], 30)} is on the board, along the numbered path.")
    return why_absent(case["board"], case["word"])


SYMPTOMS = search_symptoms(errors)
