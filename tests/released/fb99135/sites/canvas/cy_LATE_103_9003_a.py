"""The cells still to visit are bits of one number, so (cell, bits) is a sound key for a cache."""

from functools import cache


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        value = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row) if v != -1}
        bit = {cell: 1 << number for number, cell in enumerate(value)}

        @cache
        def count(r: int, c: int, unvisited: int) -> int:
            if value[r, c] == 2:
                return int(unvisited == 0)
            return sum(
                count(*cell, unvisited ^ bit[cell])
                for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))
                if unvisited & bit.get(cell, 0)
            )

        start = next(cell for cell in value if value[cell] == 1)
        return count(*start, sum(bit.values()) - bit[start])
