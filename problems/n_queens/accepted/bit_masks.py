"""Three integers hold the attacked cells of the next row. The diagonals shift with each row."""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []

        def place(rows: list[str], columns: int, left: int, right: int) -> None:
            if len(rows) == n:
                boards.append(rows)
            for column in range(n):
                bit = 1 << column
                if not bit & (columns | left | right):
                    row = "Q".rjust(column + 1, ".").ljust(n, ".")
                    place([*rows, row], columns | bit, (left | bit) << 1, (right | bit) >> 1)

        place([], 0, 0, 0)
        return boards
