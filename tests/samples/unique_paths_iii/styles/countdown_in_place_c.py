class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        R, C = len(grid), len(grid[0])
        empty = 1
        for i in range(R):
            for j in range(C):
                if grid[i][j] == 1:
                    sr, sc = i, j
                elif grid[i][j] == 0:
                    empty += 1

        self.paths = 0

        def walk(r, c, left):
            if not (0 <= r < R and 0 <= c < C) or grid[r][c] < 0:
                return
            if grid[r][c] == 2:
                if left == 0:
                    self.paths += 1
                return
            old = grid[r][c]
            grid[r][c] = -2
            for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                walk(r + dr, c + dc, left - 1)
            grid[r][c] = old

        walk(sr, sc, empty)
        return self.paths
