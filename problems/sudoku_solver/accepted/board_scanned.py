"""Keep no sets: find the next empty cell, and read its row, column and box for each digit."""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def fits(row: int, column: int, digit: str) -> bool:
            for step in range(9):
                in_the_box = board[row // 3 * 3 + step // 3][column // 3 * 3 + step % 3]
                if digit in (board[row][step], board[step][column], in_the_box):
                    return False
            return True

        def fill() -> bool:
            for row in range(9):
                for column in range(9):
                    if board[row][column] == ".":
                        for digit in "123456789":
                            if fits(row, column, digit):
                                board[row][column] = digit
                                if fill():
                                    return True
                                board[row][column] = "."
                        return False
            return True

        fill()
