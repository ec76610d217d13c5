"""Backtracking: mark a cell, explore from it, give it back.

Time O(cells * 3^letters), space O(letters).
"""

from collections import Counter

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        # The follow-up: count letters first, and start from the word's rarer end.
        stock = Counter(letter for line in board for letter in line)
        if Counter(word) - stock:
            return False
        if stock[word[0]] > stock[word[-1]]:
            word = word[::-1]

        def reads(row: int, column: int, place: int) -> bool:
            """Whether word[place:] can be read along a path that starts at this cell."""
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if board[row][column] != word[place]:
                return False
            if place == len(word) - 1:
                return True
            board[row][column] = "#"
            found = any(reads(row + down, column + right, place + 1) for down, right in STEPS)
            board[row][column] = word[place]
            return found

        return any(reads(row, column, 0) for row in range(rows) for column in range(columns))
