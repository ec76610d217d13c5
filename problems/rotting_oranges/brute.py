"""Make the whole crate again for each minute. No orange takes more minutes than there are cells."""


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        crate = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        for minute in range(len(crate)):
            if 1 not in crate.values():
                return minute
            before = dict(crate)
            for r, c in crate:
                around = map(before.get, [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
                if before[r, c] == 1 and 2 in around:
                    crate[r, c] = 2
        return -1
