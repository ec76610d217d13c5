class Solution:
    def countPaths(self, grid):
        self.g, self.dp, ans = grid, {}, 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if bug("cell_not_given_back"):
                    self.dp = {}
                ans += self.dfs(r, c, 0) - bug("single_cells_left_out")
        return ans if bug("modulus_forgotten") else ans % (10**9 + 7)

    def dfs(self, r, c, prev):
        if min(r, c) < 0 or r == len(self.g) or c == len(self.g[0]) or self.g[r][c] <= prev:
            return 0
        if (r, c) in self.dp:
            return 0 if bug("cell_not_given_back") else self.dp[r, c]
        v = self.g[r][c]
        ways = [self.dfs(r, c + 1, v), self.dfs(r, c - 1, v), self.dfs(r + 1, c, v), self.dfs(r - 1, c, v)]
        self.dp[r, c] = (1 + (max(ways) if bug("longest_path_only") else sum(ways))) % (10**9 + 7)
        return self.dp[r, c]
