"""The answer holds the search's own list, which goes on changing.

Looks right: Print the path at the moment when it is recorded, and it is right.
Hint: How many lists does the answer really hold, and what is in them once the search has
    backtracked?
Verdict: WA
Test: open_rooms
Repair: copy
Witness: {"maze": [[0]], "start": [0, 0], "goal": [0, 0]}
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
                paths.append(path)
            else:
                maze[row][column] = WALL
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and maze[r][c] == OPEN:
                        visit(r, c)
                maze[row][column] = OPEN
            path.pop()

        visit(*start)
        return paths
