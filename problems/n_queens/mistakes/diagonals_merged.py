"""Two different diagonals are given one key.

Looks right: A distance cannot be negative, and abs keeps an index within its list.
Hint: Are the cells [0, 1] and [3, 2] on one diagonal? What key does each of them get?
Verdict: WA
Test: small_boards
Witness: {"n": 4}
"""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        queens: list[int] = []
        columns: set[int] = set()
        falling: set[int] = set()
        rising: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                boards.append(["." * column + "Q" + "." * (n - column - 1) for column in queens])
                return
            for column in range(n):
                if column in columns or abs(row - column) in falling or row + column in rising:
                    continue
                queens.append(column)
                columns.add(column)
                falling.add(abs(row - column))
                rising.add(row + column)
                place(row + 1)
                rising.remove(row + column)
                falling.remove(abs(row - column))
                columns.remove(column)
                queens.pop()

        place(0)
        return boards
