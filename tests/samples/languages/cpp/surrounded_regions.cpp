class Solution {
    int rows, cols, stamp = 1;
    vector<int> seen;

    bool escapes(vector<vector<char>>& b, int r, int c) {
        if (r < 0 || c < 0 || r == rows || c == cols) return true;
        if (b[r][c] != 'O' || seen[r * cols + c] == stamp) return false;
        seen[r * cols + c] = stamp;
        if (bug("search_from_every_cell"))
            return escapes(b, r + 1, c) || escapes(b, r - 1, c) || escapes(b, r, c + 1) || escapes(b, r, c - 1);
        return escapes(b, r + 1, c) | escapes(b, r - 1, c) | escapes(b, r, c + 1) | escapes(b, r, c - 1);
    }

public:
    void solve(vector<vector<char>>& board) {
        rows = board.size(), cols = board[0].size();
        seen.assign(rows * cols, 0);
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                bool edge = r == 0 || c == 0 || r == rows - 1 || c == cols - 1;
                if (!bug("search_from_every_cell")) { if (edge) escapes(board, r, c); }
                else if (stamp++, !escapes(board, r, c)) board[r][c] = 'X';
            }
        for (int i = 0; i < rows * cols; i++)
            if (!seen[i]) board[i / cols][i % cols] = 'X';
    }
};
