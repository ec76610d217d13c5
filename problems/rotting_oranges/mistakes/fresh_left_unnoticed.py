"""The minutes are returned even when an orange stays fresh.

Looks right: The search ends when nothing more can spoil, which seems to mean that all is rotten.
Hint: When the queue is empty, is every orange rotten?
Verdict: WA
Test: tiny_inputs
Witness: {"grid": [[1]]}
"""

FRESH, ROTTEN = 1, 2
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        cells = [(row, column) for row in range(rows) for column in range(columns)]
        fresh = {(row, column) for row, column in cells if grid[row][column] == FRESH}
        latest = [(row, column) for row, column in cells if grid[row][column] == ROTTEN]
        minutes = 0
        while latest and fresh:
            spoiled = []
            for row, column in latest:
                for down, right in STEPS:
                    neighbour = row + down, column + right
                    if neighbour in fresh:
                        fresh.remove(neighbour)
                        spoiled.append(neighbour)
            latest = spoiled
            if spoiled:
                minutes += 1
        return minutes
