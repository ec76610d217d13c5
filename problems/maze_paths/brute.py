"""Grow every path from the start by one cell a round, and keep those that end on the goal."""


class Solution:
    def all_paths(
        self, maze: list[list[int]], start: list[int], goal: list[int]
    ) -> list[list[list[int]]]:
        free = [[r, c] for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall]
        finished, growing = [], [[start]]
        while growing:
            finished += [path for path in growing if path[-1] == goal]
            growing = [
                [*path, cell]
                for path in growing
                for cell in free
                if abs(cell[0] - path[-1][0]) + abs(cell[1] - path[-1][1]) == 1 and cell not in path
            ]
        return finished
