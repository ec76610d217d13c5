public class Solution {
    int rows, cols, stamp = 1;
    int[] seen;

    bool Escapes(char[][] b, int r, int c) {
        if (r < 0 || c < 0 || r == rows || c == cols) return true;
        if (b[r][c] != 'O' || seen[r * cols + c] == stamp) return false;
        seen[r * cols + c] = stamp;
        if (bug("search_from_every_cell"))
            return Escapes(b, r + 1, c) || Escapes(b, r - 1, c) || Escapes(b, r, c + 1) || Escapes(b, r, c - 1);
        return Escapes(b, r + 1, c) | Escapes(b, r - 1, c) | Escapes(b, r, c + 1) | Escapes(b, r, c - 1);
    }

    public void Solve(char[][] board) {
        rows = board.Length;
        cols = board[0].Length;
        seen = new int[rows * cols];
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (bug("search_from_every_cell")) {
                    stamp++;
                    if (!Escapes(board, r, c)) board[r][c] = 'X';
                } else if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) Escapes(board, r, c);
            }
        for (int i = 0; i < rows * cols; i++)
            if (seen[i] == 0) board[i / cols][i % cols] = 'X';
    }
}
