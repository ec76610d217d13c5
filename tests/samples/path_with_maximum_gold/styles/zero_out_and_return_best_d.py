class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        m = len(grid)
        n = len(grid[0])

        def dig(i, j):
            if i < 0 or j < 0 or i >= m or j >= n or grid[i][j] == 0:
                return 0
            gold = grid[i][j]
            grid[i][j] = 0
            onward = 0
            for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                onward = max(onward, dig(i + di, j + dj))
            grid[i][j] = gold
            return gold + onward

        richest = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j]:
                    richest = max(richest, dig(i, j))
        return richest
