class Solution:
    def numIslands(self, grid):
        self.grid, self.visited = grid, set()
        return sum(self.visit(r, c) for r in range(len(grid)) for c in range(len(grid[0])))

    def is_new(self, r, c):
        inside = r in range(len(self.grid)) and c in range(len(self.grid[0]))
        return inside and self.grid[r][c] == "1" and (r, c) not in self.visited

    def visit(self, row, col):
        if not self.is_new(row, col):
            return 0
        level = [(row, col)]
        while level:
            following = []
            for r, c in level:
                self.visited.add((r, c))
                for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
                    if self.is_new(r + dr, c + dc):
                        following.append((r + dr, c + dc))
            level = following
        return 1
