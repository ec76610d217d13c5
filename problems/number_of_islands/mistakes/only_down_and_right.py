"""The fill spreads only downwards and to the right.

Looks right: The scan comes from the top left, so everything above and to the left seems to be done.
Hint: Can an island have a cell that lies to the left of the first one that you meet?
Verdict: WA
Test: tiny_inputs
Witness: {"grid": [["0", "1"], ["1", "1"]]}
"""

from collections import deque

LAND = "1"
STEPS = (1, 0), (0, 1)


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
                        seen[r][c] = True
                        queue.append((r, c))

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == LAND and not seen[row][column]:
                    islands += 1
                    flood(row, column)
        return islands
