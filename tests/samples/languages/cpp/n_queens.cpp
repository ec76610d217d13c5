class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        function<void(int, int, int, int)> place = [&](int r, int cols, int left, int right) {
            if (r == n) return boards.push_back(board);
            for (int c = 0; c < n; c++) {
                int bit = 1 << c;
                if ((cols | left | right) & bit) continue;
                board[r][c] = 'Q';
                place(r + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
                board[r][c] = '.';
            }
        };
        place(0, 0, 0, 0);
        return boards;
    }
};
