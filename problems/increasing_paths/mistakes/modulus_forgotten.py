"""The total is not taken modulo 1,000,000,007.

Looks right: The modulus is applied to each cell's count, and every small grid comes out right.
Hint: Add up many numbers that are each below the modulus. Is their sum below it too?
Verdict: WA
Test: slopes
Repair: modulus
"""

MODULUS = 1_000_000_007
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        known = [[0] * columns for _ in range(rows)]

        def count(row: int, column: int) -> int:
            """The paths that start on this cell."""
            if known[row][column]:
                return known[row][column]
            paths, here = 1, grid[row][column]
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] > here:
                    paths += count(r, c)
            known[row][column] = paths % MODULUS
            return known[row][column]

        return sum(count(row, column) for row in range(rows) for column in range(columns))
