"""A cell is marked when it leaves the queue, so it can join the queue many times.

Looks right: The count is right, and a recursive fill also marks a cell only when it gets there.
Hint: While a cell waits in the queue, what stops another neighbour from adding it again?
Verdict: TLE
Test: wide_island
"""

from collections import deque

LAND = "1"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])
        seen = [[False] * columns for _ in range(rows)]

        def flood(row: int, column: int) -> None:
            queue = deque([(row, column)])
            while queue:
                row, column = queue.popleft()
                seen[row][column] = True
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == LAND and not seen[r][c]:
                        queue.append((r, c))

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == LAND and not seen[row][column]:
                    islands += 1
                    flood(row, column)
        return islands
