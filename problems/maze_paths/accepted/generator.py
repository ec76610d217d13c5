"""A generator yields the paths from a cell, given the set of cells that are still free."""

from collections.abc import Iterator

Cell = tuple[int, int]


class Solution:
    def all_paths(self, maze: list[list[int]], start: Cell, goal: Cell) -> list[list[Cell]]:
        def paths_from(cell: Cell, free: set[Cell]) -> Iterator[list[Cell]]:
            if cell == goal:
                yield [cell]
                return
            r, c = cell
            for onward in free & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                for rest in paths_from(onward, free - {onward}):
                    yield [cell, *rest]

        free = {(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall}
        return list(paths_from(start, free - {start}))
