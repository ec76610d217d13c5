"""It counts the cells, and the paths of two."""

from itertools import pairwise


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        lines = [*grid, *zip(*grid, strict=True)]
        return sum(map(len, grid)) + sum(a != b for line in lines for a, b in pairwise(line))
