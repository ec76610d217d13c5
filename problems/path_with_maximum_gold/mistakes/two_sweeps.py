"""The search starts only from the far end of one other path.

Looks right: Two searches do find the longest path in a tree, and in most small grids the gold has
    no loops.
Hint: In a tree there is only one route between any two cells. Is that true in a grid?
Verdict: WA
Test: rings_with_tails
Witness: {"grid": [[1, 1, 1, 0], [1, 1, 1, 1], [0, 1, 1, 0]]}
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        reached: set[tuple[int, int]] = set()

        def dig(row: int, column: int) -> tuple[int, int, int]:
            """The most gold on a path from this cell, and the cell where that path ends."""
            reached.add((row, column))
            gold = grid[row][column]
            onward = 0, row, column
            grid[row][column] = 0
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                    onward = max(onward, dig(r, c))
            grid[row][column] = gold
            return gold + onward[0], onward[1], onward[2]

        best = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] and (row, column) not in reached:
                    _, far_row, far_column = dig(row, column)
                    best = max(best, dig(far_row, far_column)[0])
        return best
