# Increasing Paths
#
# Count the paths in a grid of numbers along which every number is larger than the one before it.
# A path starts and ends wherever you like and moves up, down, left or right, one cell at a time.
# A single cell is a path too. Two paths differ if their cells do.
#
# The count can be huge, so return its remainder after division by 1,000,000,007.
#
# Example:
#
#     1 2
#     2 5
#
# The answer is 10: four paths of one cell, four of two cells, and two from the 1 to the 5.
#
# Bounds:
#
# - rows: 1 to 1,000
# - columns: 1 to 1,000
# - cells: 1 to 100,000
# - a number: 1 to 100,000


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
