class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        auto crate = grid;
        int rows = crate.size(), cols = crate[0].size(), fresh = 0, minutes = 0;
        queue<tuple<int, int, int>> rotten;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (crate[r][c] == 2) rotten.emplace(r, c, 0);
                fresh += crate[r][c] == 1;
            }
        for (; !rotten.empty(); rotten.pop()) {
            auto [r, c, time] = rotten.front();
            minutes = time;
            for (auto [y, x] : {pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
                if (y < 0 || x < 0 || y == rows || x == cols || crate[y][x] != 1) continue;
                crate[y][x] = 2;
                fresh--;
                rotten.emplace(y, x, time + 1);
            }
        }
        return fresh ? -1 : minutes;
    }
};
