class Solution {
public:
    int best = 0;
    int steps[5] = {0, 1, 0, -1, 0};

    void go(vector<vector<int>>& grid, int x, int y, int sum) {
        int m = grid.size();
        int n = grid[0].size();
        sum += grid[x][y];
        best = max(best, sum);
        grid[x][y] = -grid[x][y];  // negative means taken
        for (int k = 0; k < 4; k++) {
            int nx = x + steps[k];
            int ny = y + steps[k + 1];
            if (nx < 0 || ny < 0 || nx >= m || ny >= n) continue;
            if (grid[nx][ny] <= 0) continue;
            go(grid, nx, ny, sum);
        }
        grid[x][y] = -grid[x][y];
    }

    int getMaximumGold(vector<vector<int>>& grid) {
        for (int i = 0; i < (int)grid.size(); i++) {
            for (int j = 0; j < (int)grid[i].size(); j++) {
                if (grid[i][j] > 0) {
                    go(grid, i, j, 0);
                }
            }
        }
        return best;
    }
};
