class Solution:
    def countPaths(self, grid):
        memo, rows, cols = {}, len(grid), len(grid[0])

        def f(i, j):
            if i * cols + j in memo:
                return memo[i * cols + j]
            near = [(i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)]
            memo[i, j] = 1 + sum(f(a, b) for a, b in near if 0 <= a < rows and 0 <= b < cols and grid[a][b] > grid[i][j])
            return memo[i, j]

        return sum(f(*divmod(k, cols)) for k in range(rows * cols)) % (10**9 + 7)
