// Marks a cell by adding 52, which turns A..F into u..z. Wrong on the arguments (in Python notation): [["F","x"]], "Fxz" . The answer is False.
class Solution {
    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                if (go(board, word, r, c, 0)) return true;
        return false;
    }
    private boolean go(char[][] b, String w, int r, int c, int k) {
        if (r < 0 || c < 0 || r >= b.length || c >= b[0].length || b[r][c] != w.charAt(k)) return false;
        if (k == w.length() - 1) return true;
        b[r][c] += 52;
        boolean ok = go(b, w, r+1, c, k+1) || go(b, w, r-1, c, k+1) || go(b, w, r, c+1, k+1) || go(b, w, r, c-1, k+1);
        b[r][c] -= 52;
        return ok;
    }
}
