"""No cell is marked as visited, so a path may use a cell twice.

Looks right: A path that covers the grid has a known number of steps, so counting the walks of that
    length seems to be the same thing.
Hint: A walk can have the right number of steps and still miss a cell. How?
Verdict: WA
Test: every_tiny_grid
Repair: mark
Witness: {"grid": [[0, 1, 0, 0, 2, 0]]}
"""

from functools import cache

WALL, EMPTY, START, END = -1, 0, 1, 2
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        @cache
        def count(row: int, column: int, steps_left: int) -> int:
            """The paths from this cell that reach the end in exactly this many steps."""
            here = grid[row][column]
            if here == END:
                return 1 if steps_left == 0 else 0
            if steps_left == 0:
                return 0
            paths = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] in (EMPTY, END):
                    paths += count(r, c, steps_left - 1)
            return paths

        cells = [value for line in grid for value in line]
        row, column = divmod(cells.index(START), columns)
        return count(row, column, cells.count(EMPTY) + 1)
