"""Breadth first over (last cell, set of cells). Paths that agree on both are followed once."""


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        cells = [(r, c) for r, row in enumerate(grid) for c, gold in enumerate(row) if gold]
        bit = {cell: 1 << number for number, cell in enumerate(cells)}
        states = {(r, c, bit[r, c]): grid[r][c] for r, c in cells}
        best = 0
        while states:
            best = max(best, *states.values())
            states = {
                (nr, nc, used | bit[nr, nc]): gold + grid[nr][nc]
                for (r, c, used), gold in states.items()
                for nr, nc in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c))
                if bit.get((nr, nc), 0) & ~used
            }
        return best
