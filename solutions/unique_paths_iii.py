# Unique Paths III
#
# A grid has one start (1), one end (2), empty cells (0) and walls (-1). Count the paths from the
# start to the end that visit every empty cell exactly once. A path moves up, down, left or right,
# one cell at a time. It never enters a wall or returns to the start, and it stops when it reaches
# the end.
#
# Example:
#
#     1 0 0
#     0 0 0
#     0 0 2
#
# The answer is 2: one path goes back and forth along the rows, and the other goes down and up the
# columns.
#
# Bounds:
#
# - rows: 1 to 20
# - columns: 1 to 20
# - cells: 2 to 20
# - every cell is -1, 0, 1 or 2
# - there is exactly one start and one end


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
