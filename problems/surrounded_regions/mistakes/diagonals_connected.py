"""Cells that touch at a corner are taken to be one region.

Looks right: To the eye, a diagonal line of cells is unbroken.
Hint: How many neighbours does the statement give a cell?
Verdict: WA
Test: every_tiny_board
Repair: directions
Witness: {"board": [["O", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
"""

SAFE = "S"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        stack = [(row, column) for row in range(rows) for column in (0, columns - 1)]
        stack += [(row, column) for row in (0, rows - 1) for column in range(columns)]
        while stack:
            row, column = stack.pop()
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                board[row][column] = SAFE
                for down, right in STEPS:
                    stack.append((row + down, column + right))
        for row in range(rows):
            board[row] = ["O" if cell == SAFE else "X" for cell in board[row]]
