"""Word Search is run once for each word.

Looks right: It reuses a solution that is known to work, every answer is right, and it is quick when
    words are few.
Hint: Hundreds of these words begin with the same letters. How many times does your code walk that
    beginning?
Verdict: TLE
Test: shared_prefix
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])

        def search(row: int, column: int, rest: str) -> bool:
            """Step on this cell, which holds the letter before `rest`."""
            letter = board[row][column]
            board[row][column] = "#"
            found = not rest
            for down, right in STEPS:
                r, c = row + down, column + right
                if not found and 0 <= r < rows and 0 <= c < columns and board[r][c] == rest[0]:
                    found = search(r, c, rest[1:])
            board[row][column] = letter
            return found

        cells = [(row, column) for row in range(rows) for column in range(columns)]
        return [
            word
            for word in words
            if any(search(r, c, word[1:]) for r, c in cells if board[r][c] == word[0])
        ]
