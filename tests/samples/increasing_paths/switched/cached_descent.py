class Solution:
    def countPaths(self, grid: List[List[int]]) -> int:
        m, n, M = len(grid), len(grid[0]), 10**9 + 7

        def lower(i, j):
            near = (i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)
            return [(x, y) for x, y in near if 0 <= x < m and 0 <= y < n and grid[x][y] < grid[i][j]]

        @cache
        def ending(i, j):
            return (1 + sum(ending(*p) for p in lower(i, j))) % M

        def marked(cell, seen):
            seen.add(cell)
            return 1 + sum(marked(p, seen) for p in lower(*cell) if p not in seen)

        every = list(product(range(m), range(n)))
        total = sum(marked(p, set()) if bug("cell_not_given_back") else ending(*p) for p in every)
        total -= m * n * bug("single_cells_left_out")
        return total if bug("modulus_forgotten") else total % M
