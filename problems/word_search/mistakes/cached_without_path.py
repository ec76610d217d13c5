"""A result is memoized, although it depends on the path that led to it.

Looks right: Memoization is the usual fix for an exponential search, and the cell and the place in
    the word seem to be all that matters.
Hint: Two paths can reach the same cell having used different cells. Can both go on in the same
    ways?
Verdict: WA
Test: curls
Repair: cache
Witness: {"board": [["a", "a", "b", "a"]], "word": "abaa"}
"""

from functools import cache

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        @cache
        def search(row: int, column: int, place: int) -> bool:
            """Whether word[place:] can be read along a path that starts at this cell."""
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if board[row][column] != word[place]:
                return False
            if place == len(word) - 1:
                return True
            board[row][column] = "#"
            found = any(search(row + down, column + right, place + 1) for down, right in STEPS)
            board[row][column] = word[place]
            return found

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
