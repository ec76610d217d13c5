class Solution:
    def uniquePathsIII(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        todo = 1  # the start counts too
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 0:
                    todo += 1
                elif grid[r][c] == 1:
                    sr, sc = r, c

        self.paths = 0

        def walk(r, c, left):
            if r < 0 or c < 0 or r >= rows or c >= cols or grid[r][c] == -1:
                return
            if grid[r][c] == 2:
                if left == 0:
                    self.paths += 1
                return
            grid[r][c] = -1
            walk(r + 1, c, left - 1)
            walk(r - 1, c, left - 1)
            walk(r, c + 1, left - 1)
            walk(r, c - 1, left - 1)
            grid[r][c] = 0

        walk(sr, sc, todo)
        return self.paths
