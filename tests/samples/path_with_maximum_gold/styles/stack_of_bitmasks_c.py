class Solution:
    def getMaximumGold(self, grid):
        rows = len(grid)
        cols = len(grid[0])
        cells = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] > 0]
        bit = {cell: 1 << k for k, cell in enumerate(cells)}
        neighbours = {}
        for r, c in cells:
            around = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            neighbours[r, c] = [p for p in around if p in bit]

        most = 0
        for r, c in cells:
            stack = [((r, c), bit[r, c], grid[r][c])]
            while stack:
                cell, mask, total = stack.pop()
                if total > most:
                    most = total
                for nxt in neighbours[cell]:
                    if mask & bit[nxt]:
                        continue
                    x, y = nxt
                    stack.append((nxt, mask | bit[nxt], total + grid[x][y]))
        return most
