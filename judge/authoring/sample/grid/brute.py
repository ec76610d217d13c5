"""TODO: the plainest way to the answer, written without a look at the reference."""


class Solution:
    def largestPatch(self, grid: list[list[int]]) -> int:
        land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]
        largest = 0
        for start in land:
            patch = [start]
            for row, column in patch:
                touching = [(r, c) for r, c in land if abs(r - row) + abs(c - column) == 1]
                patch += [cell for cell in touching if cell not in patch]
            largest = max(largest, len(patch))
        return largest
