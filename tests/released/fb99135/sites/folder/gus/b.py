WALL, EMPTY, START, END = -1, 0, 1, 2
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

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
            return paths

        cells = [value for line in grid for value in line]
        row, column = divmod(cells.index(START), columns)
        return count(row, column, cells.count(EMPTY) + 1)
