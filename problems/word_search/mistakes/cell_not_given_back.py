"""A cell stays marked as visited after the search backtracks from it.

Looks right: A flood fill also marks each cell only once, and it does stop a path from using a cell
    twice.
Hint: A cell on a path that failed may be needed by the one that works. When should the cell be
    unmarked?
Verdict: WA
Test: dead_ends
Repair: unmark
Witness: {"board": [["a", "a"], ["a", "x"]], "word": "aaa"}
"""

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def search(row: int, column: int, place: int) -> bool:
            """Whether word[place:] can be read along a path that starts at this cell."""
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if board[row][column] != word[place]:
                return False
            if place == len(word) - 1:
                return True
            board[row][column] = "#"
            return any(search(row + down, column + right, place + 1) for down, right in STEPS)

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
