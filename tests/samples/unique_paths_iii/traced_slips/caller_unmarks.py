class Solution:
    def uniquePathsIII(self, grid):
        m, n = len(grid), len(grid[0])
        free = {(r,c) for r in range(m) for c in range(n) if grid[r][c] in (0,2)}
        self.total = 0
        def go(r, c):
            if grid[r][c] == 2:
                if not free: self.total = 1
                return
            for p in ((r+1,c),(r-1,c),(r,c+1),(r,c-1)):
                if p in free:
                    free.remove(p)
                    go(*p)
                    free.add(p)
        go(*next((r,c) for r in range(m) for c in range(n) if grid[r][c] == 1))
        return self.total
