"""The last round is counted, though no orange spoils in it.

Looks right: Each round of the search is one minute.
Hint: What happens in the round that takes the last oranges out of the queue?
Verdict: WA
Test: tiny_inputs
Witness: {"grid": [[2]]}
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
        while latest:
            minutes += 1
            spoiled = []
            for row, column in latest:
                for down, right in STEPS:
                    neighbour = row + down, column + right
                    if neighbour in fresh:
                        fresh.remove(neighbour)
                        spoiled.append(neighbour)
            latest = spoiled
        return -1 if fresh else minutes
