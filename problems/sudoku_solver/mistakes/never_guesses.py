"""Only the cells that come down to one possible digit end up filled.

Looks right: It is how people solve an easy Sudoku, and it finishes most boards.
Hint: What becomes of the board when every empty cell has at least two possible digits?
Verdict: WA
Test: needs_a_guess
Witness: {"board": [
    ["7", "1", "6", ".", "9", "3", "8", ".", "4"],
    [".", ".", "3", ".", ".", ".", ".", ".", "6"],
    [".", "2", ".", ".", ".", ".", ".", "1", "."],
    ["4", ".", ".", ".", "7", ".", "6", ".", "."],
    [".", "7", ".", ".", "5", ".", ".", "4", "."],
    [".", ".", "1", "8", ".", "4", "5", ".", "."],
    ["1", "8", "7", "3", ".", ".", ".", ".", "."],
    [".", "4", "2", "7", ".", ".", "9", ".", "."],
    [".", ".", ".", "4", "1", ".", ".", "7", "8"]]}
"""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def options(row: int, column: int) -> set[str]:
            top, left = row - row % 3, column - column % 3
            box = (digit for line in board[top : top + 3] for digit in line[left : left + 3])
            return set("123456789").difference(board[row], (line[column] for line in board), box)

        has_changed = True
        while has_changed:
            has_changed = False
            for row in range(9):
                for column in range(9):
                    if board[row][column] == "." and len(digits := options(row, column)) == 1:
                        board[row][column] = digits.pop()
                        has_changed = True
