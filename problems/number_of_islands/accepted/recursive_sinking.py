"""Turn each island into water by recursion, so that the map itself holds the marks."""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        def sink(r: int, c: int) -> bool:
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1"):
                return False
            grid[r][c] = "0"
            sink(r + 1, c)
            sink(r - 1, c)
            sink(r, c + 1)
            sink(r, c - 1)
            return True

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
