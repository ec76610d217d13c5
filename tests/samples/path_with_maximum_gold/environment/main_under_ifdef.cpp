// Keeps its own main under #ifdef LOCAL.
class Solution {
    int go(vector<vector<int>>& g, int r, int c) {
        if (r < 0 || c < 0 || r >= ssize(g) || c >= ssize(g[0]) || !g[r][c]) return 0;
        int gold = exchange(g[r][c], 0);
        int best = max({go(g, r+1, c), go(g, r-1, c), go(g, r, c+1), go(g, r, c-1)});
        g[r][c] = gold;
        return best + gold;
    }
public:
    int getMaximumGold(vector<vector<int>>& grid) {
        int best = 0;
        for (int r = 0; r < ssize(grid); r++) for (int c = 0; c < ssize(grid[0]); c++) best = max(best, go(grid, r, c));
        return best;
    }
};

#ifdef LOCAL
int main() {
    vector<vector<int>> grid = {{0, 4, 0}, {3, 1, 9}, {0, 7, 0}};
    cout << Solution().getMaximumGold(grid) << endl;
}
#endif
