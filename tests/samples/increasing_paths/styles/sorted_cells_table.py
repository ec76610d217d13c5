class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        MOD = 10**9 + 7
        m, n = len(grid), len(grid[0])
        # dp[i][j] is the number of paths that end at (i, j)
        dp = [[1] * n for _ in range(m)]
        cells = [(grid[i][j], i, j) for i in range(m) for j in range(n)]
        cells.sort()
        for value, i, j in cells:
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < m and 0 <= y < n and grid[x][y] < value:
                    dp[i][j] += dp[x][y]
            dp[i][j] %= MOD
        return sum(sum(row) for row in dp) % MOD
