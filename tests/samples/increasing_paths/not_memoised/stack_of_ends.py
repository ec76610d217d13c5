def countPaths(grid):
    h, w, total = len(grid), len(grid[0]), 0
    ends = [(y, x) for y in range(h) for x in range(w)]
    while ends:
        y, x = ends.pop()
        total += 1
        ends += [(b, a) for b, a in ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)) if h > b >= 0 <= a < w and grid[b][a] < grid[y][x]]
    return total % 1_000_000_007
