class Solution:
    def orangesRotting(self, grid):
        fresh, entries = set(), []
        for row, line in enumerate(grid):
            for col, value in enumerate(line):
                if value == 1:
                    fresh.add((row, col))
                elif value == 2 and not (bug("first_rotten_only") and entries):
                    entries.append((row, col, 0))
        elapsed = 0
        while entries:
            row, col, minute = entries.pop(-1 if bug("stack_for_a_queue") else 0)
            fresh.discard((row, col))
            elapsed = max(elapsed, minute + 1 if bug("one_minute_too_many") else minute)
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                neighbour = (row + dr, col + dc)
                if neighbour in fresh:
                    entries.append((*neighbour, minute + 1))
                    if not bug("marked_when_popped"):
                        fresh.remove(neighbour)
        if bug("fresh_left_unnoticed"):
            return elapsed
        return -1 if fresh else elapsed
