class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        m = len(grid)
        n = len(grid[0])

        def collect(i, j):
            gold = grid[i][j]
            grid[i][j] = 0
            best = 0
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n and grid[x][y] > 0:
                    best = max(best, collect(x, y))
            grid[i][j] = gold
            return gold + best

        answer = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] > 0:
                    answer = max(answer, collect(i, j))
        return answer
