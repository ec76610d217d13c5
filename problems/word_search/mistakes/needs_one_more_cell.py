"""The word counts as found only on stepping to a cell beyond it.

Looks right: Testing for the end of the word at the top of the call is the usual shape, and on
    nearly every board the last cell has a neighbour to make that call on.
Hint: Follow your code on a board of one cell. Which call notices that the word is complete?
Verdict: WA
Test: one_cell
Witness: {"board": [["a"]], "word": "a"}
"""

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def search(row: int, column: int, place: int) -> bool:
            """Whether word[place:] can be read along a path that starts at this cell."""
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if place == len(word):
                return True
            if board[row][column] != word[place]:
                return False
            board[row][column] = "#"
            found = any(search(row + down, column + right, place + 1) for down, right in STEPS)
            board[row][column] = word[place]
            return found

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
