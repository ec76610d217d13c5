class Solution:
    def countPaths(self, grid: List[List[int]]) -> int:
        MOD = 10 ** 9 + 7
        m, n = len(grid), len(grid[0])
        # ending[i][j] = increasing paths that end at (i, j)
        ending = [[1] * n for _ in range(m)]
        order = sorted((grid[i][j], i, j) for i in range(m) for j in range(n))

        for value, i, j in order:
            for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if 0 <= a < m and 0 <= b < n and grid[a][b] < value:
                    ending[i][j] = (ending[i][j] + ending[a][b]) % MOD

        return sum(map(sum, ending)) % MOD
