"""A cell stays marked as visited after the search backtracks from it.

Looks right: Marking cells as visited stops a search from going round in loops, and makes it quick.
Hint: Two paths from one start may meet again. Can a path that only climbs ever come back to a cell?
Verdict: WA
Test: every_tiny_grid
Repair: unmark
Witness: {"grid": [[1, 2], [2, 3]]}
"""

MODULUS = 1_000_000_007
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def count(row: int, column: int, seen: set[tuple[int, int]]) -> int:
            """The paths that start on this cell."""
            if (row, column) in seen:
                return 0
            seen.add((row, column))
            paths, here = 1, grid[row][column]
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] > here:
                    paths += count(r, c, seen)
            return paths % MODULUS

        return sum(count(r, c, set()) for r in range(rows) for c in range(columns)) % MODULUS
