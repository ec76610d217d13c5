"""A cell stays marked as visited after the search backtracks from it.

Looks right: A flood fill marks each cell once, and every path that this finds is a real one.
Hint: Two different paths may share a cell. What does the second one find there?
Verdict: WA
Test: open_rooms
Repair: unmark
Witness: {"maze": [[0, 0, 0], [0, 0, 1]], "start": [0, 0], "goal": [0, 2]}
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
                maze[row][column] = WALL
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and maze[r][c] == OPEN:
                        visit(r, c)
            path.pop()

        visit(*start)
        return paths
