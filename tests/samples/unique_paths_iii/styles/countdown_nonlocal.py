class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        todo = 1  # the start has to be stood on too
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 0:
                    todo += 1
                elif grid[r][c] == 1:
                    start = (r, c)
        paths = 0

        def walk(r, c, left):
            nonlocal paths
            if not (0 <= r < rows and 0 <= c < cols):
                return
            if grid[r][c] == -1:
                return
            if grid[r][c] == 2:
                if left == 0:
                    paths += 1
                return
            old = grid[r][c]
            grid[r][c] = -1
            for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                walk(r + dr, c + dc, left - 1)
            grid[r][c] = old

        walk(start[0], start[1], todo)
        return paths
