"""Only the previous cell counts as visited, so a path may go round in a loop.

Looks right: It stops a step straight back, and needs no set of visited cells.
Hint: Four steps round a 2x2 block end where they began. Which cells must a path avoid?
Verdict: WA
Test: loops
Witness: {"board": [["a", "b", "x"], ["d", "c", "a"]], "word": "abcda"}
"""

STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def search(
            row: int, column: int, place: int, previous: tuple[int, int] | None = None
        ) -> bool:
            """Whether word[place:] can be read along a path that starts at this cell."""
            if not (0 <= row < rows and 0 <= column < columns):
                return False
            if board[row][column] != word[place]:
                return False
            if place == len(word) - 1:
                return True
            onward = [(row + down, column + right) for down, right in STEPS]
            return any(
                search(r, c, place + 1, (row, column)) for r, c in onward if (r, c) != previous
            )

        return any(search(row, column, 0) for row in range(rows) for column in range(columns))
