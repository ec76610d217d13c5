class Solution {
public:
    const int MOD = 1e9 + 7;
    int dx[4] = {1, -1, 0, 0};
    int dy[4] = {0, 0, 1, -1};

    int from(int x, int y, vector<vector<int>>& grid, vector<vector<int>>& dp) {
        if (dp[x][y] != -1) return dp[x][y];
        long long ways = 1;
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx >= 0 && ny >= 0 && nx < (int)grid.size() && ny < (int)grid[0].size() && grid[nx][ny] > grid[x][y])
                ways += from(nx, ny, grid, dp);
        }
        return dp[x][y] = ways % MOD;
    }

    int countPaths(vector<vector<int>>& grid) {
        int n = grid.size(), m = grid[0].size();
        vector<vector<int>> dp(n, vector<int>(m, -1));
        long long total = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                total += from(i, j, grid, dp);
        return total % MOD;
    }
};
