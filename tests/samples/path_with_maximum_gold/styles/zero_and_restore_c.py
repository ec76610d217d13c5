class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        steps = [0, 1, 0, -1, 0]

        def collect(r, c):
            if r < 0 or r == m or c < 0 or c == n or grid[r][c] == 0:
                return 0
            gold = grid[r][c]
            grid[r][c] = 0
            best = 0
            for d in range(4):
                best = max(best, collect(r + steps[d], c + steps[d + 1]))
            grid[r][c] = gold
            return gold + best

        answer = 0
        for i in range(m):
            for j in range(n):
                answer = max(answer, collect(i, j))
        return answer
