"""A path is counted although it misses some empty cells.

Looks right: It counts the ways through a maze, and each of them does lead from the start to the
    end.
Hint: What else must be true when a path arrives at the end?
Verdict: WA
Test: walled_off
Repair: count check
Witness: {"grid": [[2], [1], [0]]}
"""

WALL, EMPTY, START, END = -1, 0, 1, 2
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def count(row: int, column: int) -> int:
            """The paths from this cell that reach the end."""
            here = grid[row][column]
            if here == END:
                return 1
            grid[row][column] = WALL
            paths = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] != WALL:
                    paths += count(r, c)
            grid[row][column] = here
            return paths

        cells = [value for line in grid for value in line]
        row, column = divmod(cells.index(START), columns)
        return count(row, column)
