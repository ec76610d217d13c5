class Solution:
    def getMaximumGold(self, grid: List[List[int]]) -> int:
        self.g = [[0] * (len(grid[0]) + 2), *([0, *row, 0] for row in grid), [0] * (len(grid[0]) + 2)]
        self.top, self.memo = (-1 if bug("empty_mine_is_minus_one") else 0), set()
        cells = [(i, j) for i, row in enumerate(self.g) for j, v in enumerate(row) if v]
        self.cap = len(cells)
        if bug("starts_at_dead_ends"):
            cells = [p for p in cells if len(self.open(*p)) <= 1] or cells
        if bug("starts_on_the_border"):
            cells = [(i, j) for i, j in cells if i in (1, len(grid)) or j in (1, len(grid[0]))] or cells
        self.touched = set()
        for p in cells:
            if bug("two_sweeps"):
                if p in self.touched:
                    continue
                self.far = (0, p)
                self.dfs(*p, 0, 1)
                p = self.far[1]
            self.far, self.pot = (0, p), 0
            if self.g[p[0]][p[1]] > 0:
                self.dfs(*p, 0, 1)
        return self.top

    def open(self, i, j):
        return [(a, b) for a, b in ((i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)) if self.g[a][b] > 0]

    def dfs(self, i, j, acc, depth):
        self.touched.add((i, j))
        acc += self.g[i][j]
        if bug("whole_patch_summed"):
            acc = self.pot = self.pot + self.g[i][j]
        self.top, self.far = max(self.top, acc), max(self.far, (acc, (i, j)))
        if bug("cell_reused"):
            if depth < self.cap and self.best.get((i, j, depth), 0) < acc:
                self.best[i, j, depth] = acc
                for p in self.open(i, j):
                    self.dfs(*p, acc, depth + 1)
            return
        self.g[i][j] *= -1
        nxt = self.open(i, j)
        if bug("richest_neighbour_only"):
            nxt = nlargest(1, nxt, key=lambda p: self.g[p[0]][p[1]])
        for a, b in nxt:
            if self.g[a][b] > 0:
                self.dfs(a, b, acc, depth + 1)
        if not bug("cell_not_given_back") and not bug("whole_patch_summed"):
            self.g[i][j] *= -1

    @cached_property
    def best(self):
        return {}
