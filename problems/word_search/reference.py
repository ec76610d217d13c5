"""Backtracking: mark a cell as visited, search from it, and then unmark it.

Time O(cells * 3^letters), space O(letters).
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
            # Key line: mark the cell as visited, so that this path cannot use it again.
            board[row][column] = "#"
            found = any(search(row + down, column + right, place + 1) for down, right in STEPS)
            # Key line: unmark the cell (backtrack), since another path may need it.
            board[row][column] = word[place]
            return found

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
