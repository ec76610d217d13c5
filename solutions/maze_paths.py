# Maze Paths
#
# A maze is a grid in which 0 is open and 1 is a wall. Return every path from the start to the
# goal, each once and in any order. A path moves up, down, left or right, one cell at a time. It
# never steps on a wall and never uses the same cell twice.
#
# A cell is its row and its column, counted from 0. A path is the list of its cells, from the
# start to the goal and including both. If the start is the goal, there is one path, of one cell.
#
# Example:
#
#     0 0 0
#     0 1 0
#     0 0 0
#
# From (0, 0) to (2, 2) there are two paths, one on each side of the wall: [(0, 0), (0, 1), (0,
# 2), (1, 2), (2, 2)] and [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)].
#
# Bounds:
#
# - rows: 1 to 10
# - columns: 1 to 10
# - every cell is 0 or 1
# - open cells: 1 to 20
# - the start and the goal are open cells


class Solution:
    def all_paths(self, maze: list[list[int]], start: tuple[int, int], goal: tuple[int, int]) -> list[list[tuple[int, int]]]:
        raise NotImplementedError
