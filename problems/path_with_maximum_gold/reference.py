"""Backtracking from every cell: take its gold, search from it, and then put the gold back.

Time O(gold cells * 3^gold cells), space O(gold cells).
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        total = sum(map(sum, grid))
        best = 0

        def dig(row: int, column: int, carried: int) -> None:
            """Extend a path that has taken `carried` by stepping on this cell."""
            nonlocal best
            if best == total:  # The follow-up: no path can do better.
                return
            gold = grid[row][column]
            best = max(best, carried + gold)
            # Key line: mark the cell as visited, so that this path cannot use it again.
            grid[row][column] = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                    dig(r, c, carried + gold)
            # Key line: unmark the cell (backtrack), since another path may need it.
            grid[row][column] = gold

        for row in range(rows):
            for column in range(columns):
                if grid[row][column]:
                    dig(row, column, 0)
        return best
