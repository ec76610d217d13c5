"""A fair solution by another road: each cell joins the patches above it and to its left."""


class Solution:
    def largestPatch(self, grid: list[list[int]]) -> int:
        patches: list[set[tuple[int, int]]] = []
        for r, row in enumerate(grid):
            for c in (c for c, cell in enumerate(row) if cell):
                joined = [patch for patch in patches if patch & {(r - 1, c), (r, c - 1)}]
                patches = [patch for patch in patches if patch not in joined]
                patches.append({(r, c)}.union(*joined))
        return max(map(len, patches), default=0)
