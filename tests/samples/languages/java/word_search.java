class Solution {
    public boolean exist(char[][] board, String word) {
        Set<Pair<Integer, Integer>> path = new HashSet<>();
        return IntStream.range(0, board.length * board[0].length)
            .anyMatch(i -> exist(board, word, i / board[0].length, i % board[0].length, path));
    }

    private boolean exist(char[][] b, String word, int r, int c, Set<Pair<Integer, Integer>> path) {
        if (r < 0 || c < 0 || r == b.length || c == b[0].length || b[r][c] != word.charAt(path.size())) return false;
        Pair<Integer, Integer> cell = new Pair<>(r, c);
        if (!path.add(cell)) return false;
        boolean ok = path.size() == word.length();
        for (int d = -1; d <= 1; d += 2) ok = ok || exist(b, word, cell.getKey() + d, c, path) || exist(b, word, r, cell.getValue() + d, path);
        path.remove(cell);
        return ok;
    }
}
