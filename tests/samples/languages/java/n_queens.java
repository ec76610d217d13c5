class Solution {
    List<List<String>> boards = new ArrayList<>();

    boolean safe(char[][] board, int r, int c) {
        for (int up = 1; up <= r; up++) {
            char[] row = board[r - up];
            if (row[c] == 'Q' || c >= up && row[c - up] == 'Q' || c + up < row.length && row[c + up] == 'Q') return false;
        }
        return true;
    }

    void place(char[][] board, int r) {
        if (r == board.length) {
            boards.add(Arrays.stream(board).map(String::new).collect(Collectors.toList()));
            return;
        }
        for (int c = 0; c < board.length; c++) {
            if (!safe(board, r, c)) continue;
            board[r][c] = 'Q';
            place(board, r + 1);
            board[r][c] = '.';
        }
    }

    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] row : board) Arrays.fill(row, '.');
        place(board, 0);
        return boards;
    }
}
