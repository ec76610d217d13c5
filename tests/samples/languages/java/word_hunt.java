class Solution {
    Set<String> wanted = new HashSet<>(), prefixes = new HashSet<>();
    List<List<int[]>> found = new ArrayList<>();
    List<int[]> path = new ArrayList<>();

    void walk(char[][] b, int r, int c, String before) {
        if (r < 0 || c < 0 || r == b.length || c == b[0].length || b[r][c] == 0) return;
        String text = before + b[r][c];
        if (!bug("no_prefix_pruning") && !prefixes.contains(text)) return;
        b[r][c] = 0;
        path.add(new int[] {r, c});
        if (text.length() > 2 && wanted.remove(text)) found.add(List.copyOf(path));
        for (int i = 0; i < 9; i++) walk(b, r + i / 3 - 1, c + i % 3 - 1, text);
        path.remove(before.length());
        b[r][c] = text.charAt(before.length());
    }

    public List<List<int[]>> wordHunt(char[][] board, String[] words) {
        for (String word : words) {
            wanted.add(word);
            for (int n = 1; n <= word.length(); n++) prefixes.add(word.substring(0, n));
        }
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++) walk(board, r, c, "");
        return found;
    }
}
