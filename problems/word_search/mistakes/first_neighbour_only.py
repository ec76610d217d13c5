"""The search returns after the first neighbour that fits.

Looks right: The neighbour has the right letter, and on most boards only one does.
Hint: Two neighbours may hold the next letter. What happens when the first leads nowhere?
Verdict: WA
Test: forks
Repair: first result
Witness: {"board": [["c", "a", "b", "a"]], "word": "bac"}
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
            found = False
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] == word[place + 1]:
                    found = search(r, c, place + 1)
                    break
            board[row][column] = word[place]
            return found

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
