class Solution {
    private static final int[] DR = {-1, 0, 1, 0};
    private static final int[] DC = {0, 1, 0, -1};

    public boolean exist(char[][] board, String word) {
        int rows = board.length, cols = board[0].length;
        boolean[][] visited = new boolean[rows][cols];
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                if (backtrack(board, word, visited, i, j, 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean backtrack(char[][] board, String word, boolean[][] visited, int r, int c, int idx) {
        if (board[r][c] != word.charAt(idx)) return false;
        if (idx == word.length() - 1) return true;
        visited[r][c] = true;
        boolean found = false;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nc < 0 || nr >= board.length || nc >= board[0].length) continue;
            if (visited[nr][nc]) continue;
            found = found || backtrack(board, word, visited, nr, nc, idx + 1);
        }
        visited[r][c] = false;
        return found;
    }
}
