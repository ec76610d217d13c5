"""An orange is marked when it leaves the queue, so it can be added again a minute later.

Looks right: Every orange is reached, and the first time that it is reached is the right one.
Hint: Two neighbours wait in the queue in the same minute. Does the first see the second as fresh?
Verdict: WA
Test: dense_inputs
Witness: {"grid": [[1, 2], [1, 2]]}
"""

from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        queue = deque((r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == 2)
        minute = 0
        while queue:
            row, column, minute = queue.popleft()
            grid[row][column] = 2
            for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                    queue.append((r, c, minute + 1))
        return -1 if any(1 in row for row in grid) else minute
