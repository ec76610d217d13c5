class Solution:
    def uniquePathsIII(self, grid: List[List[int]]) -> int:
        self.left = 1 + sum(row.count(0) for row in grid)
        self.table = {}
        (r, c), = [(r, row.index(1)) for r, row in enumerate(grid) if 1 in row]
        return self.step(grid, r, c, self.left)

    def step(self, grid, r, c, left):
        key = (r, c) if bug("cached_without_path") else (r, c, left) if bug("cell_reused") else object()
        if key in self.table:
            return self.table[key]
        was = grid[r][c]
        grid[r][c] = was if bug("cell_reused") else 9
        count = 0
        for dr, dc in pairwise((0, 1, 0, -1, 0)[: 4 if bug("never_goes_up") else 5]):
            if min(r + dr, c + dc) < 0 and not bug("wraps_around"):
                continue
            try:
                there = grid[r + dr][c + dc]
            except IndexError:
                continue
            if there == 2:
                count += left == 1 or bug("cells_left_unvisited")
            elif left > 1 and (there == 0 or (there == -1 and bug("walls_ignored"))):
                count += self.step(grid, r + dr, c + dc, left - 1)
        if not bug("cell_not_given_back"):
            grid[r][c] = was
        self.table[key] = count
        return count
