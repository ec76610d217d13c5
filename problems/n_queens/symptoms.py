"""How N-Queens' mistakes show in behaviour."""

from collections.abc import Iterator
from itertools import combinations

from judge.kit import Case, Symptom, Why, WrongAnswers

Board = list[str]
FALLING, RISING = "a diagonal that falls to the right", "a diagonal that rises to the right"


def queens_on(board: Board) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "Q"]


def attacks(board: Board) -> Iterator[tuple[str, str]]:
    """Each two queens that share a line, and the line."""
    for (r, c), (row, column) in combinations(queens_on(board), 2):
        lines = {"a row": r == row, "a column": c == column}
        lines |= {FALLING: r - c == row - column, RISING: r + c == row + column}
        pair = f"[{r}, {c}] and [{row}, {column}]"
        yield from ((pair, line) for line, is_shared in lines.items() if is_shared)


def one_diagonal_shared(_: Case, expected: list[Board], got: list[Board]) -> bool:
    lines = {line for board in got[:200] for _, line in attacks(board)}
    return lines in ({FALLING}, {RISING}) and all(board in got for board in expected)


def mirrored_diagonals_barred(_: Case, expected: list[Board], got: list[Board]) -> bool:
    def has_different_keys(board: Board) -> bool:
        return len({abs(row - column) for row, column in queens_on(board)}) == len(board)

    return sorted(got) == sorted(filter(has_different_keys, expected))


def only_one(_: Case, expected: list[Board], got: list[Board]) -> bool:
    return len(got) == 1 and got[0] in expected


def why(case: Case, expected: list[Board], got: list[Board]) -> Why:
    n = case["n"]
    for board in (each for each in got if each not in expected):
        if list(map(len, board)) != [n] * n or set("".join(board)) - {"Q", "."}:
            return Why(f'Each board must be {n} by {n}, with only "Q" and "." in it.')
        for pair, line in attacks(board):
            return Why(f"On one of its boards, the queens at {pair} share {line}.")
        return Why(f"One of its boards has too few queens: {len(queens_on(board))} of {n}.")
    if any(board not in got for board in expected):
        return Why("No two queens attack each other on a board that it left out.")
    return Why("Each board should be listed once.")


SYMPTOMS: dict[str, Symptom] = {
    "diagonal_forgotten": WrongAnswers(one_diagonal_shared),
    "diagonals_merged": WrongAnswers(mirrored_diagonals_barred),
    "first_board_only": WrongAnswers(only_one),
}
