"""The same flood fill by recursion, which goes as deep as the region is large."""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        safe: set[tuple[int, int]] = set()

        def fill(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O" and (r, c) not in safe:
                safe.add((r, c))
                fill(r + 1, c)
                fill(r - 1, c)
                fill(r, c + 1)
                fill(r, c - 1)

        for r in range(rows):
            for c in range(columns):
                if r in (0, rows - 1) or c in (0, columns - 1):
                    fill(r, c)
        for r in range(rows):
            for c in range(columns):
                if (r, c) not in safe:
                    board[r][c] = "X"
