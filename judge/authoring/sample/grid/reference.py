"""TODO: the solution that you would show in an interview. It gives the expected answers."""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def largestPatch(self, grid: list[list[int]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}

        def flood(row: int, column: int) -> int:
            if (row, column) not in land:
                return 0
            land.remove((row, column))
            return 1 + sum(flood(row + down, column + right) for down, right in STEPS)

        return max((flood(*cell) for cell in sorted(land)), default=0)
