from functools import lru_cache


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        MOD = 10**9 + 7
        m, n = len(grid), len(grid[0])

        @lru_cache(maxsize=None)
        def starting_at(i, j):
            count = 1
            for di, dj in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                x, y = i + di, j + dj
                if 0 <= x < m and 0 <= y < n and grid[x][y] > grid[i][j]:
                    count += starting_at(x, y)
            return count % MOD

        return sum(starting_at(i, j) for i in range(m) for j in range(n)) % MOD
