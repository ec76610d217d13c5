"""Backtracking over the empty cells. A set for each row, column and box says which digits fit.

Time O(9^e) at most for e empty cells, space O(e).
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
                # Key line: success leaves before the undoing, so the answer stays on the board.
                if fill(done + 1):
                    return True
                for unit in rows[row], columns[column], boxes[box]:
                    unit.remove(digit)
                board[row][column] = EMPTY
            return False

        fill(0)
