"""Each step hands on its own copy of the board, and no branch is skipped. Wasteful, but right."""

from copy import deepcopy


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def count(grid: list[list[str]], r: int, c: int, rest: str) -> int:
            if not (0 <= r < rows and 0 <= c < columns) or grid[r][c] != rest[0]:
                return 0
            if len(rest) == 1:
                return 1
            grid = deepcopy(grid)
            grid[r][c] = ""
            around = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
            return sum(count(grid, nr, nc, rest[1:]) for nr, nc in around)

        return sum(count(board, r, c, word) for r in range(rows) for c in range(columns)) > 0
