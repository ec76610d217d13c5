"""An index of -1 is not refused, so the fill comes back in at the far side.

Looks right: An index that is too large raises an error, and one that is too small never does.
Hint: What does Python give you for `grid[-1]`?
Verdict: WA
Test: tiny_inputs
Repair: lower bound
Witness: {"grid": [["1"], ["0"], ["1"]]}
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
                    is_inside = -rows <= r < rows and -columns <= c < columns
                    if is_inside and grid[r][c] == LAND and not seen[r][c]:
                        seen[r][c] = True
                        queue.append((r, c))

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == LAND and not seen[row][column]:
                    islands += 1
                    flood(row, column)
        return islands
