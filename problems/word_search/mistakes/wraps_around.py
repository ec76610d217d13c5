"""A step off the top or left edge comes back on the other side.

Looks right: Nothing crashes: Python reads index -1 as the last row or column.
Hint: Which cell does your search look at above row 0, or left of column 0?
Verdict: WA
Test: over_the_edge
Repair: lower bound
Witness: {"board": [["a", "x", "b"]], "word": "ab"}
"""

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def search(row: int, column: int, place: int) -> bool:
            """Whether word[place:] can be read along a path that starts at this cell."""
            try:
                if board[row][column] != word[place]:
                    return False
            except IndexError:
                return False
            if place == len(word) - 1:
                return True
            board[row][column] = "#"
            found = any(search(row + down, column + right, place + 1) for down, right in STEPS)
            board[row][column] = word[place]
            return found

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
