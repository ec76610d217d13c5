class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        mines = {}
        for r, row in enumerate(grid):
            for c, amount in enumerate(row):
                if amount:
                    mines[r, c] = amount
        totals = [self.richest(mines, cell) for cell in list(mines)]
        return max(totals, default=0)

    def richest(self, mines, cell):
        r, c = cell
        amount = mines.pop(cell)
        options = [0]
        for other in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
            if other in mines:
                options.append(self.richest(mines, other))
        mines[cell] = amount
        return amount + max(options)
