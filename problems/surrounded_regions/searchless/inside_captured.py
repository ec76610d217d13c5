"""It captures every cell that is not on the edge."""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        for row in board[1:-1]:
            row[1:-1] = "X" * len(row[1:-1])
