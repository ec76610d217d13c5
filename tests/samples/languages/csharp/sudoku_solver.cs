public class Solution {
    readonly bool[,] inRow = new bool[9, 9], inCol = new bool[9, 9], inBox = new bool[9, 9];
    readonly List<(int, int)> empty = new();

    void Mark(int r, int c, int d, bool used) => inRow[r, d] = inCol[c, d] = inBox[r / 3 * 3 + c / 3, d] = used;

    bool Fill(char[][] board, int i) {
        if (i == empty.Count) return true;
        var (r, c) = empty[i];
        for (int d = 0; d < 9; d++) {
            if (inRow[r, d] || inCol[c, d] || inBox[r / 3 * 3 + c / 3, d]) continue;
            board[r][c] = (char)('1' + d);
            Mark(r, c, d, true);
            if (Fill(board, i + 1)) return true;
            Mark(r, c, d, false);
        }
        return false;
    }

    public void SolveSudoku(char[][] board) {
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') empty.Add((r, c));
                else Mark(r, c, board[r][c] - '1', true);
            }
        Fill(board, 0);
    }
}
