"""The search stops when it has found one board.

Looks right: It is how a Sudoku or a word is searched for, where one answer is enough.
Hint: After a board is recorded, what should happen to the columns that were not tried yet?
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
                if column in columns or row - column in falling or row + column in rising:
                    continue
                queens.append(column)
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                place(row + 1)
                if boards:
                    return
                rising.remove(row + column)
                falling.remove(row - column)
                columns.remove(column)
                queens.pop()

        place(0)
        return boards
