class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        todo = 1
        for r, line in enumerate(grid):
            for c, value in enumerate(line):
                if value == 0:
                    todo += 1
                elif value == 1:
                    sr, sc = r, c
        total = 0

        def go(r, c, left):
            nonlocal total
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] < 0:
                return
            if grid[r][c] == 2:
                if left == 0:
                    total += 1
                return
            before = grid[r][c]
            grid[r][c] = -2
            go(r + 1, c, left - 1)
            go(r - 1, c, left - 1)
            go(r, c + 1, left - 1)
            go(r, c - 1, left - 1)
            grid[r][c] = before

        go(sr, sc, todo)
        return total
