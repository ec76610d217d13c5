class Solution:
    def numIslands(self, grid):
        stride = len(grid[0]) + 1
        land = {y * stride + x for y, row in enumerate(grid) for x, v in enumerate(row) if v == "1"}
        total = 0
        while land:
            total += 1
            waiting = [land.pop()]
            while waiting:
                p = waiting.pop(0)
                land.discard(p)
                waiting += [q for q in (p - 1, p + 1, p - stride, p + stride) if q in land]
        return total
