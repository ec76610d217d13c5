class Solution:
    def countPaths(self, grid):
        self.n, seen = 0, set()

        def walk(r, c, last):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and (r, c) not in seen and grid[r][c] > last:
                self.n += 1
                seen.add((r, c))
                for dr, dc in pairwise((0, 1, 0, -1, 0)):
                    walk(r + dr, c + dc, grid[r][c])
                seen.remove((r, c))

        for r, c in product(range(len(grid)), range(len(grid[0]))):
            walk(r, c, 0)
        return self.n % (10**9 + 7)
