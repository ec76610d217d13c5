"""Take any cell of land away with all that is joined to it, until none is left."""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        left = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
        islands = 0
        while left:
            islands += 1
            island = [left.pop()]
            for r, c in island:
                touching = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                island += touching
                left -= touching
        return islands
