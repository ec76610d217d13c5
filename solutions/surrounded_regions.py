# Surrounded Regions
#
# Each cell of a board holds X or O. Cells of O that touch above, below, left or right belong to
# one region. A region is safe if any of its cells lies on the edge of the board. Turn every other
# region into X.
#
# Write the answer into the board that you are given. Whatever you return is ignored.
#
# Example:
#
#     X X X X X      X X X X X
#     X O O X O      X X X X O
#     X X O X O  ->  X X X X O
#     X O X X X      X O X X X
#
# The three O cells in the middle are surrounded, so they become X. They touch the O in the bottom
# row only at a corner, which does not count.
#
# Bounds:
#
# - rows: 1 to 200
# - columns: 1 to 200
# - every cell is X or O


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        raise NotImplementedError
