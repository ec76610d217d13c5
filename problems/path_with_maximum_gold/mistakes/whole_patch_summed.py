"""All the gold that is joined together is added up.

Looks right: It is the flood fill that measures an island, and it is right whenever one path can
    cover the patch.
Hint: Think of a cell where three branches of gold meet. How many of them can one path use?
Verdict: WA
Test: junctions
Witness: {"grid": [[1, 1, 1], [0, 1, 0]]}
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        taken: set[tuple[int, int]] = set()

        def dig(row: int, column: int) -> int:
            """The gold to be had by stepping on this cell."""
            if not (0 <= row < rows and 0 <= column < columns):
                return 0
            if not grid[row][column] or (row, column) in taken:
                return 0
            taken.add((row, column))
            return grid[row][column] + sum(dig(row + down, column + right) for down, right in STEPS)

        return max(dig(row, column) for row in range(rows) for column in range(columns))
