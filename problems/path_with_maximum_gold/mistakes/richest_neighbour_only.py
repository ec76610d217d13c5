"""Each step is greedy: it goes to the neighbour with the most gold, and tries no other.

Looks right: Every cell is tried as a start, and on small examples the richest step is the best one.
Hint: A cell with little gold may lead to one with much more. Can you skip a neighbour without
    looking beyond it?
Verdict: WA
Test: lures
Witness: {"grid": [[1, 1], [2, 2], [1, 1]]}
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
            around = [(row + down, column + right) for down, right in STEPS]
            options = [(grid[r][c], r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns]
            richest, r, c = max(options, default=(0, 0, 0))
            if richest:
                dig(r, c, carried + gold)
            grid[row][column] = gold

        for row in range(rows):
            for column in range(columns):
                if grid[row][column]:
                    dig(row, column, 0)
        return best
