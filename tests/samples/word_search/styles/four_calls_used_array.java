class Solution {
    private boolean[][] used;

    public boolean exist(char[][] board, String word) {
        used = new boolean[board.length][board[0].length];
        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board[0].length; j++) {
                if (match(board, word, i, j, 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean match(char[][] board, String word, int i, int j, int pos) {
        if (pos == word.length()) {
            return true;
        }
        if (i < 0 || j < 0 || i >= board.length || j >= board[0].length) {
            return false;
        }
        if (used[i][j] || board[i][j] != word.charAt(pos)) {
            return false;
        }
        used[i][j] = true;
        boolean up = match(board, word, i - 1, j, pos + 1);
        boolean down = match(board, word, i + 1, j, pos + 1);
        boolean left = match(board, word, i, j - 1, pos + 1);
        boolean right = match(board, word, i, j + 1, pos + 1);
        used[i][j] = false;
        return up || down || left || right;
    }
}
