"""A cell stays marked as visited after the search backtracks from it.

Looks right: A flood fill also marks each cell only once, and it does stop a path from using a cell
    twice.
Hint: A cell on one path may be needed by a richer path. When should the cell be unmarked?
Verdict: WA
Test: cycles
Repair: unmark
Witness: {"grid": [[1, 1], [1, 0]]}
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
            grid[row][column] = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                    dig(r, c, carried + gold)

        for row in range(rows):
            for column in range(columns):
                if grid[row][column]:
                    dig(row, column, 0)
        return best
