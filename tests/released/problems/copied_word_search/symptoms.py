"""How Word Search's mistakes show in behaviour."""

from judge.kit import Case
from judge.kit.word_symptoms import search_symptoms


def errors(case: Case, expected: bool, _: bool) -> tuple[list[str], list[str], list[str]]:
    words = [case["word"]]
    return (words, words, []) if expected else (words, [], words)


SYMPTOMS = search_symptoms(errors)
