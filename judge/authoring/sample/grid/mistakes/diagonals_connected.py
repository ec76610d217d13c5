"""Cells that touch at a corner are taken to be one patch.

Looks right: To the eye, a diagonal line of cells is unbroken.
Hint: How many neighbours does the statement give a cell?
Verdict: WA
Test: tiny_inputs
Witness: {"grid": [[1, 0], [0, 1]]}
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)


class Solution:
    def largestPatch(self, grid: list[list[int]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}

        def flood(row: int, column: int) -> int:
            if (row, column) not in land:
                return 0
            land.remove((row, column))
            return 1 + sum(flood(row + down, column + right) for down, right in STEPS)

        return max((flood(*cell) for cell in sorted(land)), default=0)
