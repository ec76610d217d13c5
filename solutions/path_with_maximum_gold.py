# Path with Maximum Gold
#
# Each cell of a grid holds some gold, or 0. Choose a path and take all the gold on it. A path
# starts and ends wherever you like and moves up, down, left or right, one cell at a time. It
# never steps on a 0 and never uses the same cell twice. Return the most gold that one path can
# take, which is 0 if the grid has none.
#
# Example:
#
#     0 4 0
#     3 1 9
#     0 7 0
#
# The answer is 17, along 9, 1, 7. A path through the middle can use only two of the four outer
# cells.
#
# Bounds:
#
# - rows: 1 to 15
# - columns: 1 to 15
# - gold in a cell: 0 to 100
# - cells that hold gold: 0 to 25


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
