# Number of Islands
#
# Each cell of a map holds "1" for land or "0" for water. Cells of land that touch above, below,
# left or right belong to one island. Count the islands.
#
# Example:
#
#     1 1 0 0 1
#     0 1 0 1 1  ->  3
#     1 0 0 1 0
#
# The cell at the bottom left touches other land only at a corner, so it is an island of its own.
#
# Bounds:
#
# - rows of grid: 1 to 300
# - columns of grid: 1 to 300
# - every cell of grid is 0 or 1


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        raise NotImplementedError
