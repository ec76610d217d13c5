"""Take the regions one at a time, and capture each that has no cell on the edge."""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        left = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "O"}
        while left:
            region = [left.pop()]
            for r, c in region:
                touching = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                region += touching
                left -= touching
            if all(0 < r < len(board) - 1 and 0 < c < len(board[0]) - 1 for r, c in region):
                for r, c in region:
                    board[r][c] = "X"
