"""Backtracking with no short cuts. Each call returns the best that can be had from its cell on."""


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        path: set[tuple[int, int]] = set()

        def best_from(r: int, c: int) -> int:
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
                return 0
            if grid[r][c] == 0 or (r, c) in path:
                return 0
            path.add((r, c))
            around = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
            onward = max(best_from(nr, nc) for nr, nc in around)
            path.remove((r, c))
            return grid[r][c] + onward

        return max(best_from(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
