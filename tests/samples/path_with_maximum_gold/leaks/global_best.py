best = 0

def getMaximumGold(grid):
    def dig(i, j, acc):
        global best
        if 0 <= i < len(grid) and 0 <= j < len(grid[0]) and grid[i][j]:
            here, grid[i][j] = grid[i][j], 0
            best = max(best, acc + here)
            for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                dig(a, b, acc + here)
            grid[i][j] = here

    for i in range(len(grid)):
        for j in range(len(grid[0])):
            dig(i, j, 0)
    return best
