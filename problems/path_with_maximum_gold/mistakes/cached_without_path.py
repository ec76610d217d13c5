"""A result is memoized, although it depends on the path that led to it.

Looks right: Memoization is the usual fix for an exponential search, and the most gold from a cell
    seems to depend on that cell alone.
Hint: Two paths can reach the same cell having used different cells. Can both go on in the same
    ways?
Verdict: WA
Test: cycles
Repair: cache
Witness: {"grid": [[1, 1], [1, 0]]}
"""

from functools import cache

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        @cache
        def dig(row: int, column: int) -> int:
            """The most gold on a path that starts at this cell."""
            gold, onward = grid[row][column], 0
            grid[row][column] = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                    onward = max(onward, dig(r, c))
            grid[row][column] = gold
            return gold + onward

        starts = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c]]
        return max((dig(r, c) for r, c in starts), default=0)
