class Solution {
    int unused[2000][2000];

public:
    int getMaximumGold(vector<vector<int>>& g) {
        int best = 0;
        for (int r = 0; r < g.size(); r++)
            for (int c = 0; c < g[0].size(); c++) best = max(best, dig(g, r, c));
        return best;
    }

    int dig(vector<vector<int>>& g, int r, int c) {
        if (r < 0 || c < 0 || r == g.size() || c == g[0].size() || !g[r][c]) return 0;
        int gold = exchange(g[r][c], 0);
        int more = max({dig(g, r + 1, c), dig(g, r - 1, c), dig(g, r, c + 1), dig(g, r, c - 1)});
        return more + (g[r][c] = gold);
    }
};
