class Solution:
    def uniquePathsIII(self, grid):
        todo = {(i, j) for i, row in enumerate(grid) for j, v in enumerate(row) if v in (0, 2)}

        @cache
        def ways(i, j, n):
            if grid[i][j] == 2:
                return n == 0
            total = 0
            for p in (i, j - 1), (i, j + 1), (i - 1, j), (i + 1, j):
                if p in todo:
                    todo.remove(p)
                    total += ways(*p, n - 1)
                    todo.add(p)
            return total

        return next(ways(i, row.index(1), len(todo)) for i, row in enumerate(grid) if 1 in row)
