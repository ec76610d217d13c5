// A generic recursive lambda captures a two-dimensional variable-length array.
class Solution {
public:
    int countPaths(vector<vector<int>>& grid) {
        const int MOD = 1e9 + 7;
        int R = grid.size(), C = grid[0].size(), memo[R][C];
        memset(memo, -1, sizeof memo);
        auto go = [&](auto&& self, int r, int c, int below) -> long long {
            if (r < 0 || c < 0 || r >= R || c >= C || grid[r][c] <= below) return 0;
            if (memo[r][c] >= 0) return memo[r][c];
            int v = grid[r][c];
            return memo[r][c] = (1 + self(self, r+1, c, v) + self(self, r-1, c, v) + self(self, r, c+1, v) + self(self, r, c-1, v)) % MOD;
        };
        long long total = 0;
        for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) total += go(go, r, c, 0);
        return total % MOD;
    }
};
