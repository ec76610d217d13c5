"""A digit that led nowhere stays in use.

Looks right: The next digit overwrites the cell, so there seems to be nothing to undo.
Hint: When every digit fails in a later cell, what does the search still remember of this one?
Verdict: WA
Test: needs_a_guess
Witness: {"board": [
    ["2", "9", ".", ".", ".", "3", "8", "5", "1"],
    ["5", ".", ".", ".", "1", "7", ".", "4", "2"],
    ["1", ".", "4", "2", "8", "5", "9", "7", "."],
    ["4", "2", "1", "3", "7", ".", "5", "8", "9"],
    ["9", "6", "5", "4", "2", ".", ".", ".", "3"],
    ["8", ".", ".", ".", "9", "1", ".", "2", "4"],
    ["7", ".", "9", "8", "3", "2", "1", "6", "5"],
    ["6", "1", "2", "7", "5", "9", "4", "3", "8"],
    ["3", "5", ".", "1", "6", ".", "2", "9", "7"]]}
"""

EMPTY, DIGITS = ".", "123456789"


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows = [set(row) for row in board]
        columns = [set(column) for column in zip(*board, strict=True)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        empty = []
        for row in range(9):
            for column in range(9):
                box = row // 3 * 3 + column // 3
                boxes[box].add(board[row][column])
                if board[row][column] == EMPTY:
                    empty.append((row, column, box))

        def fill(done: int) -> bool:
            if done == len(empty):
                return True
            row, column, box = empty[done]
            for digit in DIGITS:
                if digit in rows[row] or digit in columns[column] or digit in boxes[box]:
                    continue
                board[row][column] = digit
                for unit in rows[row], columns[column], boxes[box]:
                    unit.add(digit)
                if fill(done + 1):
                    return True
            return False

        fill(0)
