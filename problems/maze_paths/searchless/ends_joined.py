"""It knows only the path of one cell, and that of two."""

Cell = tuple[int, int]


class Solution:
    def all_paths(self, maze: list[list[int]], start: Cell, goal: Cell) -> list[list[Cell]]:
        distance = abs(start[0] - goal[0]) + abs(start[1] - goal[1])
        return [[start, goal][: distance + 1]] if distance < 2 else []
