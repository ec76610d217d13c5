// The visited mask has 128 bits for up to 225 cells. Wrong on the arguments (in Python notation): [[int(c==0 or r==8 and c<=8) for c in range(15)] for r in range(9)] . The answer is 17.
class Solution {
    bitset<128> seen;
    int go(vector<vector<int>>& g, int r, int c) {
        if (r < 0 || c < 0 || r >= (int)g.size() || c >= (int)g[0].size() || !g[r][c]) return 0;
        int key = (r * g[0].size() + c) % 128;
        if (seen[key]) return 0;
        seen[key] = true;
        int best = max({go(g, r+1, c), go(g, r-1, c), go(g, r, c+1), go(g, r, c-1)});
        seen[key] = false;
        return best + g[r][c];
    }
public:
    int getMaximumGold(vector<vector<int>>& grid) {
        int best = 0;
        for (int r = 0; r < (int)grid.size(); r++)
            for (int c = 0; c < (int)grid[0].size(); c++) best = max(best, go(grid, r, c));
        return best;
    }
};
