// Packs row and column into four bits each, which fails on a line of 17 cells or more. Wrong on the arguments (in Python notation): [[1] + [0]*18 + [2]] . The answer is 1.
class Solution {
    bool seen[256] = {};
    int go(vector<vector<int>>& g, int r, int c, int left) {
        if (r < 0 || c < 0 || r >= (int)g.size() || c >= (int)g[0].size() || g[r][c] < 0) return 0;
        int key = (r & 15) << 4 | (c & 15);
        if (seen[key]) return 0;
        if (g[r][c] == 2) return left == 1;
        seen[key] = true;
        int n = go(g, r+1, c, left-1) + go(g, r-1, c, left-1) + go(g, r, c+1, left-1) + go(g, r, c-1, left-1);
        seen[key] = false;
        return n;
    }
public:
    int uniquePathsIII(vector<vector<int>>& grid) {
        int open = 0, sr = 0, sc = 0;
        for (int r = 0; r < (int)grid.size(); r++)
            for (int c = 0; c < (int)grid[0].size(); c++) {
                open += grid[r][c] >= 0;
                if (grid[r][c] == 1) sr = r, sc = c;
            }
        return go(grid, sr, sc, open);
    }
};
