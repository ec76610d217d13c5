"""Only one of the two diagonals is checked.

Looks right: Rows, columns and diagonals are all there, and the right boards are in the answer.
Hint: In how many directions can a queen in an earlier row attack this cell?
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

        def place(row: int) -> None:
            if row == n:
                boards.append(["." * column + "Q" + "." * (n - column - 1) for column in queens])
                return
            for column in range(n):
                if column in columns or row - column in falling:
                    continue
                queens.append(column)
                columns.add(column)
                falling.add(row - column)
                place(row + 1)
                falling.remove(row - column)
                columns.remove(column)
                queens.pop()

        place(0)
        return boards
