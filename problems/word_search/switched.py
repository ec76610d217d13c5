"""The reference with switches, for a walk that makes several of the mistakes at once."""

CHANGES: list[str] = []
STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        top, left = (-rows, -columns) if "wraps_around" in CHANGES else (0, 0)

        def holds(r: int, c: int, place: int) -> bool:
            return top <= r < rows and left <= c < columns and board[r][c] == word[place]

        def search(row: int, column: int, place: int) -> bool:
            if place == len(word) - 1:
                return True
            if "cell_reused" not in CHANGES:
                board[row][column] = "#"
            found = False
            for down, right in STEPS:
                if holds(row + down, column + right, place + 1):
                    found = search(row + down, column + right, place + 1)
                    if found or "first_neighbour_only" in CHANGES:
                        break
            if "cell_not_given_back" not in CHANGES:
                board[row][column] = word[place]
            return found

        cells = [(row, column) for row in range(rows) for column in range(columns)]
        return any(holds(row, column, 0) and search(row, column, 0) for row, column in cells)
