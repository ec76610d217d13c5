def getMaximumGold(grid):
    @cache
    def dig(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]):
            return 0
        gold = grid[r][c]
        grid[r][c] = 0
        best = max(dig(r + 1, c), dig(r - 1, c), dig(r, c + 1), dig(r, c - 1))
        grid[r][c] = gold
        return gold + best

    return max(dig(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
