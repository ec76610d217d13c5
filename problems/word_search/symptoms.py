"""How Word Search's mistakes show in behaviour."""

from judge.kit import Case, Why, WrongAnswers, spell
from judge.kit.false_paths import why_absent
from judge.kit.grids import neighbours
from judge.kit.word_symptoms import search_symptoms
from judge.kit.words import paths_of


def errors(case: Case, expected: bool, _: bool) -> tuple[list[str], list[str], list[str]]:
    words = [case["word"]]
    return (words, words, []) if expected else (words, [], words)


def no_cell_beyond(case: Case, expected: bool, _: bool) -> bool:
    """The end is noticed only on a further step, and no path has a free cell to take it to."""
    board = case["board"]
    shape = len(board), len(board[0])
    return expected and all(
        {*neighbours(p[-1], *shape)} <= {*p} for p in paths_of(board, case["word"])
    )


def why(case: Case, expected: bool, _: bool) -> Why:
    if expected:
        return Why(f"{spell(case['word'], 30)} is on the board, along the path shown.")
    return why_absent(case["board"], case["word"])


def leaves_a_cell_over(case: Case) -> bool:
    """A check that the word fits the board, if it is off by one, fails only on the others."""
    return len(case["word"]) < len(case["board"]) * len(case["board"][0])


SYMPTOMS = {
    **search_symptoms(errors),
    "needs_one_more_cell": WrongAnswers(no_cell_beyond, is_telling=leaves_a_cell_over),
}
