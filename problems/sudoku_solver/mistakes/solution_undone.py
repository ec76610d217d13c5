"""The search goes on after the board is full, and empties it again.

Looks right: It is the choose, explore and undo of N-Queens, and the board is right when the last
    cell is filled.
Hint: Once the last cell is filled, what do the calls that are still waiting do to the board?
Verdict: WA
Test: few_empty_cells
Witness: {"board": [
    ["2", "5", "9", "3", "6", "7", "4", "1", "8"],
    ["8", "3", "6", "5", "1", "4", "7", "9", "2"],
    ["7", "1", "4", "9", "8", "2", "5", "3", "6"],
    ["6", "4", "5", "1", "2", "3", "9", "8", "7"],
    ["3", "9", "7", "4", "5", ".", "6", "2", "1"],
    ["1", "2", "8", "7", "9", "6", "3", "4", "5"],
    ["9", "7", "1", "2", "4", "5", "8", "6", "3"],
    ["5", "6", "2", "8", "3", "9", "1", "7", "4"],
    ["4", "8", "3", "6", "7", "1", ".", "5", "9"]]}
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
                fill(done + 1)
                for unit in rows[row], columns[column], boxes[box]:
                    unit.remove(digit)
                board[row][column] = EMPTY
            return False

        fill(0)
