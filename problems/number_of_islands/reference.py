"""Flood fill: each cell of land that no earlier fill has reached starts a new island.

Time O(cells), space O(cells).
"""

from collections import deque

LAND = "1"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])
        seen = [[False] * columns for _ in range(rows)]

        def flood(row: int, column: int) -> None:
            seen[row][column] = True
            queue = deque([(row, column)])
            while queue:
                row, column = queue.popleft()
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == LAND and not seen[r][c]:
                        # Key line: a cell is marked as it joins the queue, so it joins only once.
                        seen[r][c] = True
                        queue.append((r, c))

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == LAND and not seen[row][column]:
                    islands += 1
                    flood(row, column)
        return islands
