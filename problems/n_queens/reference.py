"""Backtracking, a row at a time. Three sets hold the lines that are under attack.

Time O(n!), space O(n) besides the answer.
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
                # Key line: a difference names one diagonal, and a sum names the other.
                if column in columns or row - column in falling or row + column in rising:
                    continue
                queens.append(column)
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                place(row + 1)
                rising.remove(row + column)
                falling.remove(row - column)
                columns.remove(column)
                queens.pop()

        place(0)
        return boards
