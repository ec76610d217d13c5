class Solution {
public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();
        vector<vector<int>> seen(rows, vector<int>(cols, 0));
        vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                if (board[i][j] != 'O' || seen[i][j]) continue;
                vector<pair<int, int>> region = {{i, j}};
                seen[i][j] = 1;
                bool touches = false;
                for (size_t k = 0; k < region.size(); k++) {
                    int r = region[k].first, c = region[k].second;
                    if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) touches = true;
                    for (auto& d : dirs) {
                        int nr = r + d.first, nc = c + d.second;
                        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                        if (board[nr][nc] == 'O' && !seen[nr][nc]) {
                            seen[nr][nc] = 1;
                            region.push_back({nr, nc});
                        }
                    }
                }
                if (!touches) {
                    for (auto& p : region) board[p.first][p.second] = 'X';
                }
            }
        }
    }
};
