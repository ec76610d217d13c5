from functools import lru_cache

MODULUS = 1_000_000_007


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        last_row = len(grid) - 1
        last_col = len(grid[0]) - 1

        @lru_cache(maxsize=None)
        def climb(r, c):
            here = grid[r][c]
            count = 1
            if r > 0 and grid[r - 1][c] > here:
                count += climb(r - 1, c)
            if r < last_row and grid[r + 1][c] > here:
                count += climb(r + 1, c)
            if c > 0 and grid[r][c - 1] > here:
                count += climb(r, c - 1)
            if c < last_col and grid[r][c + 1] > here:
                count += climb(r, c + 1)
            return count % MODULUS

        total = 0
        for r in range(last_row + 1):
            for c in range(last_col + 1):
                total = (total + climb(r, c)) % MODULUS
        return total
