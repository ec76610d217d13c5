"""Only the cells on the edge are saved, and not the cells that are joined to them.

Looks right: A cell on the edge is safe, and in the usual example no other is.
Hint: A cell far from the edge can be safe too. What does the search do after it saves a cell?
Verdict: WA
Test: every_tiny_board
Witness: {"board": [["X", "O", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
"""

SAFE = "S"


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        stack = [(row, column) for row in range(rows) for column in (0, columns - 1)]
        stack += [(row, column) for row in (0, rows - 1) for column in range(columns)]
        while stack:
            row, column = stack.pop()
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                board[row][column] = SAFE
        for row in range(rows):
            board[row] = ["O" if cell == SAFE else "X" for cell in board[row]]
