"""A result is memoized, although it depends on the path that led to it.

Looks right: It is how the other Unique Paths problems are solved, and the cell and the steps left
    seem to be all that matters.
Hint: Two paths can reach the same cell having used different cells. Can both go on in the same
    ways?
Verdict: WA
Test: open_rooms
Repair: cache
Witness: {"grid": [[1, 0, 0], [0, 0, 2]]}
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
            grid[row][column] = WALL
            paths = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] != WALL:
                    paths += count(r, c, steps_left - 1)
            grid[row][column] = here
            return paths

        cells = [value for line in grid for value in line]
        row, column = divmod(cells.index(START), columns)
        return count(row, column, cells.count(EMPTY) + 1)
