class Solution {
    bool fits(vector<vector<char>>& b, int r, int c, char digit) {
        for (int i = 0; i < 9; i++)
            if (b[r][i] == digit || b[i][c] == digit || b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == digit) return false;
        return true;
    }

    bool fill(vector<vector<char>>& b, int cell) {
        if (cell == 81) return true;
        int r = cell / 9, c = cell % 9;
        if (b[r][c] != '.') return fill(b, cell + 1);
        for (char digit = '1'; digit <= '9'; digit++) {
            if (!fits(b, r, c, digit)) continue;
            b[r][c] = digit;
            if (fill(b, cell + 1)) return true;
            b[r][c] = '.';
        }
        return false;
    }

public:
    void solveSudoku(vector<vector<char>>& board) { fill(board, 0); }
};
