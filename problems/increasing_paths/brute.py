"""From the smallest number up, count the paths that end on each cell, in exact integers."""


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        value = {(r, c): number for r, row in enumerate(grid) for c, number in enumerate(row)}
        ending: dict[tuple[int, int], int] = {}
        for r, c in sorted(value, key=lambda cell: value[cell]):
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            lower = [cell for cell in around if cell in value and value[cell] < value[r, c]]
            ending[r, c] = 1 + sum(ending[cell] for cell in lower)
        return sum(ending.values()) % (10**9 + 7)
