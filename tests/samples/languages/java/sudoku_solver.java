class Solution {
    boolean fits(char[][] b, int r, int c, char digit) {
        for (int i = 0; i < 9; i++)
            if (b[r][i] == digit || b[i][c] == digit || b[r - r % 3 + i / 3][c - c % 3 + i % 3] == digit) return false;
        return true;
    }

    boolean fill(char[][] b) {
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++) {
                if (b[r][c] != '.') continue;
                for (char digit = '1'; digit <= '9'; digit++) {
                    if (!fits(b, r, c, digit)) continue;
                    b[r][c] = digit;
                    if (fill(b)) return true;
                    b[r][c] = '.';
                }
                return false;
            }
        return true;
    }

    public void solveSudoku(char[][] board) {
        fill(board);
    }
}
