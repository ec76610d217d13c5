class Solution {
    void sink(vector<vector<char>>& land, int r, int c) {
        if (r < 0 || c < 0 || r == (int)land.size() || c == (int)land[0].size() || land[r][c] != '1') return;
        land[r][c] = '0';
        sink(land, r + 1, c);
        sink(land, r - 1, c);
        sink(land, r, c + 1);
        sink(land, r, c - 1);
    }

    void spread(vector<vector<char>>& land, int row, int col) {
        for (queue<pair<int, int>> waiting({{row, col}}); !waiting.empty(); waiting.pop()) {
            auto [r, c] = waiting.front();
            land[r][c] = '0';
            for (auto [y, x] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}})
                if (y >= 0 && x >= 0 && y < (int)land.size() && x < (int)land[0].size() && land[y][x] == '1')
                    waiting.push({y, x});
        }
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        auto land = grid;
        int rows = land.size(), cols = land[0].size(), count = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (land[r][c] == '1') count++, bug("marked_when_popped") ? spread(land, r, c) : sink(land, r, c);
        return count;
    }
};
