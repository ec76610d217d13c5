"""Keep the board itself, and look up it in three directions before placing a queen."""


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        board = [["."] * n for _ in range(n)]
        boards: list[list[str]] = []

        def is_safe(row: int, column: int) -> bool:
            for back in range(1, row + 1):
                for other in column - back, column, column + back:
                    if 0 <= other < n and board[row - back][other] == "Q":
                        return False
            return True

        def place(row: int) -> None:
            if row == n:
                boards.append(list(map("".join, board)))
                return
            for column in range(n):
                if is_safe(row, column):
                    board[row][column] = "Q"
                    place(row + 1)
                    board[row][column] = "."

        place(0)
        return boards
