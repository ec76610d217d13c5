class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        free = set()
        for i, row in enumerate(grid):
            for j, value in enumerate(row):
                if value == 1:
                    start = (i, j)
                elif value == 2:
                    end = (i, j)
                    free.add(end)
                elif value == 0:
                    free.add((i, j))

        def routes(cell):
            if cell == end:
                return 0 if free else 1
            i, j = cell
            total = 0
            for step in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if step in free:
                    free.remove(step)
                    total += routes(step)
                    free.add(step)
            return total

        return routes(start)
