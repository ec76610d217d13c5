"""It says that a grid with no wall has one path, and that any other has none."""


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        return int(not any(-1 in row for row in grid))
