"""Backtracking: put a cell on the path, search from it, and then take it off again.

Time O(cells * 3^cells), space O(cells) besides the answer.
"""

Cell = tuple[int, int]
OPEN, WALL = 0, 1
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def all_paths(self, maze: list[list[int]], start: Cell, goal: Cell) -> list[list[Cell]]:
        rows, columns = len(maze), len(maze[0])
        paths: list[list[Cell]] = []
        path: list[Cell] = []

        def visit(row: int, column: int) -> None:
            """Record every way to finish the path through this cell."""
            path.append((row, column))
            if (row, column) == tuple(goal):
                # Key line: store a copy, since the search goes on changing `path`.
                paths.append(path.copy())
            else:
                maze[row][column] = WALL
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and maze[r][c] == OPEN:
                        visit(r, c)
                # Key line: unmark the cell (backtrack), since another path may need it.
                maze[row][column] = OPEN
            path.pop()

        visit(*start)
        return paths
