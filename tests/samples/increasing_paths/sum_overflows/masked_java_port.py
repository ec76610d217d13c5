# Ported line by line from my Java solution.
def to_int(value):
    value &= 0xFFFFFFFF
    return value - (1 << 32) if value & 0x80000000 else value


def remainder(a, b):
    """Java's %, which keeps the sign of a."""
    return a % b if a >= 0 else -(-a % b)


class Solution:
    MOD = 1_000_000_007
    DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]

    def countPaths(self, grid):
        self.memo = [[None] * len(grid[0]) for _ in grid]
        answer = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                answer = to_int(answer + self.count(grid, row, col))
        return remainder(answer, self.MOD)

    def count(self, grid, row, col):
        if self.memo[row][col] is not None:
            return self.memo[row][col]
        paths = 1
        for d in self.DIRS:
            r, c = row + d[0], col + d[1]
            if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
                continue
            if grid[r][c] > grid[row][col]:
                paths = to_int(paths + self.count(grid, r, c))
        self.memo[row][col] = remainder(paths, self.MOD)
        return self.memo[row][col]
