"""Paths are started only from dead ends.

Looks right: A path that starts in a corridor could be made longer by starting further back, so dead
    ends seem to be enough.
Hint: Where does the best path begin if both of its ends go round a loop?
Verdict: WA
Test: inner_starts
Witness: {"grid": [[1, 0, 1, 1], [0, 0, 1, 1]]}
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
            grid[row][column] = gold

        veins = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c]]
        exits = {
            (r, c): sum((r + down, c + right) in veins for down, right in STEPS) for r, c in veins
        }
        for row, column in [cell for cell in veins if exits[cell] <= 1] or veins:
            dig(row, column, 0)
        return best
