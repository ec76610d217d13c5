"""The oracle: list every path from the start that covers the open cells, and see where it ends."""


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        value = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row) if v != -1}
        touching = {
            (r, c): [(y, x) for y, x in value if abs(y - r) + abs(x - c) == 1] for r, c in value
        }
        paths = [[cell] for cell in value if value[cell] == 1]
        for _ in range(len(value) - 1):
            paths = [
                [*path, cell] for path in paths for cell in touching[path[-1]] if cell not in path
            ]
        return len([path for path in paths if value[path[-1]] == 2])
