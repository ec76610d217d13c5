# N-Queens
#
# Place n queens on a board of n by n cells, so that no two share a row, a column or a diagonal.
# List every board on which this is so, in any order.
#
# Write a board as one string for each row, with Q for a queen and . for an empty cell.
#
# Example:
#
#                . Q . .    . . Q .
#     n = 4  ->  . . . Q    Q . . .
#                Q . . .    . . . Q
#                . . Q .    . Q . .
#
# Each is the mirror image of the other, and both count. The first is written [".Q..", "...Q",
# "Q...", "..Q."].
#
# Bounds:
#
# - n: 1 to 9


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        raise NotImplementedError
