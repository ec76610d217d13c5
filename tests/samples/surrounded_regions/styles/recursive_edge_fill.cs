public class Solution {
    public void Solve(char[][] board) {
        int rows = board.Length;
        int cols = board[0].Length;
        for (int r = 0; r < rows; r++) {
            Save(board, r, 0);
            Save(board, r, cols - 1);
        }
        for (int c = 0; c < cols; c++) {
            Save(board, 0, c);
            Save(board, rows - 1, c);
        }
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                if (board[i][j] == 'O') {
                    board[i][j] = 'X';
                } else if (board[i][j] == 'T') {
                    board[i][j] = 'O';
                }
            }
        }
    }

    private void Save(char[][] board, int r, int c) {
        if (r < 0 || c < 0 || r >= board.Length || c >= board[0].Length) return;
        if (board[r][c] != 'O') return;
        board[r][c] = 'T';
        Save(board, r + 1, c);
        Save(board, r - 1, c);
        Save(board, r, c + 1);
        Save(board, r, c - 1);
    }
}
