class Solution:
    def getMaximumGold(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])

        def collect(r, c):
            if not (0 <= r < m and 0 <= c < n) or grid[r][c] == 0:
                return 0
            gold = grid[r][c]
            grid[r][c] = 0
            best = 0
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                best = max(best, collect(r + dr, c + dc))
            grid[r][c] = gold
            return gold + best

        return max(collect(r, c) for r in range(m) for c in range(n))
