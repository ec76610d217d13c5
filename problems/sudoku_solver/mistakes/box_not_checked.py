"""A digit is checked against its row and its column, but not against its box.

Looks right: On a board with few empty cells, rows and columns alone decide every digit.
Hint: The statement has three rules. Which of them does your check leave out?
Verdict: WA
Test: two_ways_but_for_a_box
Witness: {"board": [
    ["1", "5", "8", "2", "9", ".", ".", "4", "3"],
    ["2", "7", "6", "5", "4", "3", "8", "1", "9"],
    ["4", "9", "3", "8", "6", "1", "2", "7", "5"],
    ["9", "1", "2", "6", "3", "8", "4", "5", "7"],
    ["7", "8", "5", "1", "2", "4", "3", "9", "6"],
    ["6", "3", "4", "7", "5", "9", "1", "2", "8"],
    ["8", "4", "9", "3", "7", "2", "5", "6", "1"],
    ["3", "6", "7", "4", "1", "5", "9", "8", "2"],
    ["5", "2", "1", "9", "8", ".", ".", "3", "4"]]}
"""

EMPTY, DIGITS = ".", "123456789"


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows = [set(row) for row in board]
        columns = [set(column) for column in zip(*board, strict=True)]
        empty = []
        for row in range(9):
            for column in range(9):
                if board[row][column] == EMPTY:
                    empty.append((row, column))

        def fill(done: int) -> bool:
            if done == len(empty):
                return True
            row, column = empty[done]
            for digit in DIGITS:
                if digit in rows[row] or digit in columns[column]:
                    continue
                board[row][column] = digit
                for unit in rows[row], columns[column]:
                    unit.add(digit)
                if fill(done + 1):
                    return True
                for unit in rows[row], columns[column]:
                    unit.remove(digit)
                board[row][column] = EMPTY
            return False

        fill(0)
