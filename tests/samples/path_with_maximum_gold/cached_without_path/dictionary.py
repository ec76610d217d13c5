class Solution:
    def getMaximumGold(self, grid):
        self.grid, self.table = grid, {}
        return max(self.haul(y, x) for y in range(len(grid)) for x in range(len(grid[0])))

    def haul(self, y, x):
        if not (0 <= y < len(self.grid) and 0 <= x < len(self.grid[0])) or self.grid[y][x] <= 0:
            return 0
        if (y, x) in self.table:
            return self.table[y, x]
        self.grid[y][x] *= -1
        best = 0
        for v, u in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            best = max(best, self.haul(v, u))
        self.grid[y][x] *= -1
        self.table[y, x] = best + self.grid[y][x]
        return self.table[y, x]
