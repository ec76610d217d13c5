"""After the first path, no other reaches the goal.

Looks right: The work is done at the goal, so leaving at once seems natural, and the path found is
    real.
Hint: Follow the code from the moment that it reaches the goal. Does the search go on, and with
    every mark undone?
Verdict: WA
Test: open_rooms
Repair: early exit
Witness: {"maze": [[0, 0], [0, 0]], "start": [0, 0], "goal": [1, 1]}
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
            maze[row][column] = WALL
            if (row, column) == tuple(goal):
                paths.append(path.copy())
            else:
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and maze[r][c] == OPEN:
                        visit(r, c)
                maze[row][column] = OPEN
            path.pop()

        visit(*start)
        return paths
