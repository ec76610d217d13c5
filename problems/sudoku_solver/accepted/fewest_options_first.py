"""Always fill the cell that has the fewest digits left, which keeps the tree narrow."""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def options(row: int, column: int) -> set[str]:
            top, left = row - row % 3, column - column % 3
            box = (digit for line in board[top : top + 3] for digit in line[left : left + 3])
            return set("123456789").difference(board[row], (line[column] for line in board), box)

        def fill(empty: set[tuple[int, int]]) -> bool:
            if not empty:
                return True
            row, column = min(empty, key=lambda cell: len(options(*cell)))
            for digit in options(row, column):
                board[row][column] = digit
                if fill(empty - {(row, column)}):
                    return True
            board[row][column] = "."
            return False

        fill({(r, c) for r in range(9) for c in range(9) if board[r][c] == "."})
