"""There is no pruning: every path is followed to its end, even if no word begins like it.

Looks right: A set answers in constant time, and the board is tiny.
Hint: A set can say whether this is a word. What would you need to ask, to know when to backtrack?
Verdict: TLE
Test: full_board
"""

Cell = tuple[int, int]
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[Cell]]:
        rows, columns = len(board), len(board[0])
        found: list[list[Cell]] = []

        wanted = {word for word in words if len(word) >= 3}

        def visit(row: int, column: int, spelled: str, before: list[Cell]) -> None:
            """Step on this cell, and add its letter to those `spelled` so far."""
            letter, path = board[row][column], [*before, (row, column)]
            spelled += letter
            if spelled in wanted:
                wanted.remove(spelled)
                found.append(path)
            board[row][column] = "#"
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] != "#":
                    visit(r, c, spelled, path)
            board[row][column] = letter

        for row in range(rows):
            for column in range(columns):
                visit(row, column, "", [])
        return found
