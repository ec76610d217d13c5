"""The follow-up: two cheap checks before the same backtracking search.

Time O(cells * 3^letters) at worst, space O(letters).
"""

from collections import Counter

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        # If the board lacks some of the word's letters, there is nothing to search for.
        stock = Counter(letter for line in board for letter in line)
        if Counter(word) - stock:
            return False
        # A path is the same from either end, and the rarer letter gives fewer starts.
        if stock[word[0]] > stock[word[-1]]:
            word = word[::-1]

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
