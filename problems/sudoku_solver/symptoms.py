"""How Sudoku Solver's mistakes show in behaviour."""

from collections.abc import Iterator

from judge.kit import Case, Symptom, Why, WrongAnswers
from judge.kit.grids import cells

Board = list[list[str]]
CELLS = cells(9, 9)


def clashes(board: Board) -> Iterator[tuple[str, str]]:
    """The kind of each unit that holds a digit twice, and a sentence about it."""
    first: dict[tuple[str, int, str], list[int]] = {}
    for row, column in CELLS:
        digit, cell = board[row][column], [row, column]
        for unit, number in ("row", row), ("column", column), ("box", row // 3 * 3 + column // 3):
            if digit != "." and (other := first.setdefault((unit, number, digit), cell)) != cell:
                yield (
                    unit,
                    f"The cells {other} and {cell} are in one {unit}, and both hold {digit}.",
                )


def is_a_board(got: Board) -> bool:
    return list(map(len, got)) == [9] * 9


def is_full(board: Board) -> bool:
    return not any("." in row for row in board)


def only_boxes_clash(_: Case, __: Board, got: Board) -> bool:
    return is_a_board(got) and is_full(got) and {unit for unit, _ in clashes(got)} == {"box"}


def options(board: Board) -> list[int]:
    """How many digits fit each empty cell."""

    def taken(row: int, column: int) -> set[str]:
        box = (board[row - row % 3 + r][column - column % 3 + c] for r, c in cells(3, 3))
        return {*board[row], *(line[column] for line in board), *box} - {"."}

    return [9 - len(taken(r, c)) for r, c in CELLS if board[r][c] == "."]


def nothing_is_forced(_: Case, expected: Board, got: Board) -> bool:
    is_right_so_far = is_a_board(got) and all(got[r][c] in (".", expected[r][c]) for r, c in CELLS)
    return is_right_so_far and 1 not in options(got)


def lost_after_a_wrong_digit(case: Case, expected: Board, got: Board) -> bool:
    """A search can only go wrong where some cell offers a choice."""
    if not is_a_board(got) or max(options(case["board"]), default=1) == 1:
        return False
    if only_boxes_clash(case, expected, got):
        return False
    return got == case["board"] or not nothing_is_forced(case, expected, got)


def why(case: Case, _: Board, got: Board) -> Why | None:
    if not is_a_board(got):
        return None
    for row, column in CELLS:
        if case["board"][row][column] not in (".", got[row][column]):
            return Why(f"The digit in [{row}, {column}] was given, so it must not change.")
    for _unit, sentence in clashes(got):
        return Why(sentence)
    row, column = next((r, c) for r, c in CELLS if got[r][c] not in "123456789")
    return Why(f"Every cell must end with a digit from 1 to 9, and [{row}, {column}] has none.")


SYMPTOMS: dict[str, Symptom] = {
    "box_not_checked": WrongAnswers(only_boxes_clash, depends_on_order=True),
    "digit_not_taken_back": WrongAnswers(lost_after_a_wrong_digit, depends_on_order=True),
    "never_guesses": WrongAnswers(nothing_is_forced),
}
