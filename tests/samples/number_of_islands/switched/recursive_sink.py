class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        m, n = len(grid), len(grid[0])

        def sink(i, j):
            if (i < 0 or j < 0) and not bug("wraps_around"):
                return
            if i >= m or j >= n or grid[i][j] != "1":
                return
            grid[i][j] = "0"
            sink(i + 1, j)
            sink(i, j + 1)
            if not bug("only_down_and_right"):
                sink(i - 1, j)
                sink(i, j - 1)
            if bug("diagonals_connected"):
                for a, b in (1, 1), (1, -1), (-1, 1), (-1, -1):
                    sink(i + a, j + b)

        count = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] == "1":
                    count += 1
                    sink(i, j)
        return count
