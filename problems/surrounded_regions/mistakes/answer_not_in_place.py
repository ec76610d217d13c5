"""The board that was passed in is never changed.

Looks right: Print the board at the end of the function, and it is right.
Hint: After your last assignment, is the name `board` still the caller's board? Was it ever?
Verdict: WA
Repair: in place
Test: no_way_out
Witness: {"board": [["X", "X", "X"], ["X", "O", "X"], ["X", "X", "X"]]}
"""

SAFE = "S"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        board = [line.copy() for line in board]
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
