from ctypes import c_int32
from functools import cache

MOD = 10**9 + 7


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])

        @cache
        def dfs(i, j):
            ways = 1
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if 0 <= x < m and 0 <= y < n and grid[x][y] > grid[i][j]:
                    ways = (ways + dfs(x, y)) % MOD
            return ways

        total = c_int32(0)  # int total = 0;
        for i in range(m):
            for j in range(n):
                total.value += dfs(i, j)
        return total.value % MOD
