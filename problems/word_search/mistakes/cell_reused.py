"""No cell is marked as visited, so a path may use a cell twice.

Looks right: Each step matches the next letter and the word's length ends the recursion, so every
    word that is there is found.
Hint: What keeps your path from stepping back onto a cell that it has used?
Verdict: WA
Test: steps_back
Repair: mark
Witness: {"board": [["a", "a", "b"]], "word": "aba"}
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
            return any(search(row + down, column + right, place + 1) for down, right in STEPS)

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
