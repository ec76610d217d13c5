"""The total is kept in 32 bits, and overflows before the modulus is applied.

Looks right: Each cell's count fits in an int, and the modulus is applied at the end.
Hint: An int in Java, C++ or C# holds about two billion. How large can your sum get before the %?
Verdict: WA
Test: slopes
Repair: width
"""

from ctypes import c_int32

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

        total = c_int32(0)
        for row in range(rows):
            for column in range(columns):
                total.value += count(row, column)
        return total.value % MODULUS
