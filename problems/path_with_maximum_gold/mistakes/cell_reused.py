"""No cell is marked as visited, so a path may use a cell twice.

Looks right: The search steps only on gold, and no path is longer than the number of gold cells, so
    it always ends.
Hint: What keeps your path from stepping back onto a cell whose gold it has taken?
Verdict: WA
Test: junctions
Repair: mark
Witness: {"grid": [[2, 1, 1]]}
"""

from functools import cache

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        veins = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c]]

        @cache
        def dig(row: int, column: int, cells_left: int) -> int:
            """The most gold on a path from this cell that has at most this many cells."""
            onward = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if cells_left > 1 and 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                    onward = max(onward, dig(r, c, cells_left - 1))
            return grid[row][column] + onward

        return max((dig(row, column, len(veins)) for row, column in veins), default=0)
