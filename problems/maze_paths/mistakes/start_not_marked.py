"""The start is never marked, so a path may come back through it.

Looks right: Every cell is marked as it is stepped on, and unmarked afterwards.
Hint: Which cell is on the path without ever having been stepped on?
Verdict: WA
Test: open_rooms
Witness: {"maze": [[0, 0, 0]], "start": [0, 1], "goal": [0, 2]}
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
                paths.append(path.copy())
            else:
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and maze[r][c] == OPEN:
                        maze[r][c] = WALL
                        visit(r, c)
                        maze[r][c] = OPEN
            path.pop()

        visit(*start)
        return paths
