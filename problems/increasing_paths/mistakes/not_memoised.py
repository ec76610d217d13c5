"""There is no memoization, so a cell's count is worked out again for every path that reaches it.

Looks right: It is the backtracking that solved the other grid problems, and it is right on small
    grids.
Hint: Does the number of paths onward from a cell depend on how you got there?
Verdict: TLE
Test: slopes
"""

MODULUS = 1_000_000_007
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def count(row: int, column: int) -> int:
            """The paths that start on this cell."""
            paths, here = 1, grid[row][column]
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] > here:
                    paths += count(r, c)
            return paths % MODULUS

        return sum(count(row, column) for row in range(rows) for column in range(columns)) % MODULUS
