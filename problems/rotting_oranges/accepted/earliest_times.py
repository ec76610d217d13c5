"""Depth-first search, which goes through a cell again whenever it gets there sooner."""


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        oranges = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
        earliest = {cell: 0 for cell, state in oranges.items() if state == 2}

        def spread(r: int, c: int) -> None:
            minute = earliest[r, c] + 1
            for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if cell in oranges and minute < earliest.get(cell, minute + 1):
                    earliest[cell] = minute
                    spread(*cell)

        for cell in list(earliest):
            spread(*cell)
        return max(earliest.values(), default=0) if len(earliest) == len(oranges) else -1
