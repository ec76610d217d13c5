class Solution:
    def uniquePathsIII(self, grid):
        R, C = len(grid), len(grid[0])
        bit = lambda r, c: 1 << (r * C + c)
        cells = [(r, c) for r in range(R) for c in range(C)]
        start = next(p for p in cells if grid[p[0]][p[1]] == 1)
        need = sum(bit(r, c) for r, c in cells if grid[r][c] in (0, 2))
        memo = {}

        def ways(r, c, mask):
            if grid[r][c] == 2:
                return int(mask == 0)
            key = (r, c, mask)
            if key not in memo:
                memo[key] = sum(
                    ways(x, y, mask ^ bit(x, y))
                    for x, y in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
                    if 0 <= x < R and 0 <= y < C and mask & bit(x, y)
                )
            return memo[key]

        return ways(*start, need)
