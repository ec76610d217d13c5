// C++23: a recursive lambda by deducing this, and ranges::contains.
class Solution {
public:
    int uniquePathsIII(vector<vector<int>>& grid) {
        int R = grid.size(), C = grid[0].size(), open = 0, start = 0;
        for (int i = 0; i < R * C; i++) {
            open += grid[i / C][i % C] >= 0;
            if (grid[i / C][i % C] == 1) start = i;
        }
        vector<int> path;
        auto go = [&](this auto&& self, int r, int c) -> int {
            if (r < 0 || c < 0 || r >= R || c >= C || grid[r][c] < 0 || ranges::contains(path, r * C + c)) return 0;
            if (grid[r][c] == 2) return ssize(path) + 1 == open;
            path.push_back(r * C + c);
            int n = 0;
            for (auto [y, x] : {pair{r+1, c}, pair{r-1, c}, pair{r, c+1}, pair{r, c-1}}) n += self(y, x);
            path.pop_back();
            return n;
        };
        return go(start / C, start % C);
    }
};
