class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        free = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] == 1:
                    start = (i, j)
                elif grid[i][j] != -1:
                    free |= 1 << (i * n + j)
        memo = {}

        def count(i, j, mask):
            if grid[i][j] == 2:
                return 1 if mask == 0 else 0
            key = (i, j, mask)
            if key in memo:
                return memo[key]
            ways = 0
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n:
                    bit = 1 << (x * n + y)
                    if mask & bit:
                        ways += count(x, y, mask ^ bit)
            memo[key] = ways
            return ways

        return count(start[0], start[1], free)
