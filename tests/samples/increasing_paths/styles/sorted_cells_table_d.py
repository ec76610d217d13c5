class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        MOD = 10**9 + 7
        rows, cols = len(grid), len(grid[0])
        ways = [[1] * cols for _ in range(rows)]
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        cells.sort(key=lambda cell: grid[cell[0]][cell[1]])

        for r, c in cells:
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if nr < 0 or nr >= rows or nc < 0 or nc >= cols:
                    continue
                if grid[nr][nc] > grid[r][c]:
                    ways[nr][nc] = (ways[nr][nc] + ways[r][c]) % MOD

        return sum(sum(line) for line in ways) % MOD
