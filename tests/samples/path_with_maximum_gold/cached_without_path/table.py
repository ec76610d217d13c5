class Solution:
    def getMaximumGold(self, grid):
        m, n = len(grid), len(grid[0])
        known = [[0] * n for _ in range(m)]
        seen = set()

        def go(i, j):
            if i < 0 or j < 0 or i == m or j == n or not grid[i][j] or (i, j) in seen:
                return 0
            if known[i][j]:
                return known[i][j]
            seen.add((i, j))
            more = max(go(i + 1, j), go(i - 1, j), go(i, j + 1), go(i, j - 1))
            seen.remove((i, j))
            known[i][j] = grid[i][j] + more
            return known[i][j]

        return max(go(i, j) for i in range(m) for j in range(n))
