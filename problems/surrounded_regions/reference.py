"""Flood fill from the edge: every O that it reaches is safe. A visited cell is never unmarked.

Time O(cells), space O(cells).
"""

SAFE = "S"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        stack = [(row, column) for row in range(rows) for column in (0, columns - 1)]
        stack += [(row, column) for row in (0, rows - 1) for column in range(columns)]
        while stack:
            row, column = stack.pop()
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                # Key line: this mark stays, so each cell is visited only once.
                board[row][column] = SAFE
                for down, right in STEPS:
                    stack.append((row + down, column + right))
        for row in range(rows):
            board[row] = ["O" if cell == SAFE else "X" for cell in board[row]]
