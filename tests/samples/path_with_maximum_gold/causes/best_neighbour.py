def getMaximumGold(grid):
    rows, columns, most = len(grid), len(grid[0]), 0
    for i in range(rows):
        for j in range(columns):
            here, taken, total = (i, j) if grid[i][j] else None, set(), 0
            while here:
                r, c = here
                taken.add(here)
                total += grid[r][c]
                here, richest = None, 0
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= y < rows and 0 <= x < columns and (y, x) not in taken:
                        if grid[y][x] > richest:
                            richest = grid[y][x]
                            here = (y, x)
            most = max(most, total)
    return most
