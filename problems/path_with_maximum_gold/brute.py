"""The oracle: list every path of one cell, then of two, and so on, and weigh each."""


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        gold = {(r, c): value for r, row in enumerate(grid) for c, value in enumerate(row) if value}
        touching = {
            (r, c): [(y, x) for y, x in gold if abs(y - r) + abs(x - c) == 1] for r, c in gold
        }
        paths = [[cell] for cell in gold]
        weights = [0]
        while paths:
            weights += [sum(gold[cell] for cell in path) for path in paths]
            paths = [
                [*path, cell] for path in paths for cell in touching[path[-1]] if cell not in path
            ]
        return max(weights)
