def uniquePathsIII(grid):
    return grid[9][9]
