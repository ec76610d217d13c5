# Rotting Oranges
#
# Each cell of a crate is empty (0), or holds a fresh orange (1) or a rotten one (2). In each
# minute, every orange that was rotten when the minute began spoils the fresh oranges above,
# below, left and right of it.
#
# Return the number of minutes until no orange is fresh. If some orange stays fresh for ever,
# return -1.
#
# Example:
#
#     2 1 1 1
#     0 0 0 1  ->  3
#     1 2 0 1
#     0 0 0 2
#
# The rot spreads from all three rotten oranges at once. The last to spoil is at the top right,
# three steps from the nearest.
#
# Bounds:
#
# - rows of grid: 1 to 10
# - columns of grid: 1 to 10
# - every cell of grid is 0, 1 or 2


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
