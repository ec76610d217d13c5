// The visited mask is a long, so cells 64 apart share a bit: only a 10-letter word can span that. Wrong on the arguments (in Python notation): [list(s.ljust(12,"z")) for s in ["a","b","c","d","e","fghij"]], ["abcdefghij"] .
class Solution {
    static class Node { Node[] next = new Node[26]; String word; int kids; }
    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String w : words) {
            Node n = root;
            for (char ch : w.toCharArray()) {
                if (n.next[ch - 'a'] == null) { n.next[ch - 'a'] = new Node(); n.kids++; }
                n = n.next[ch - 'a'];
            }
            n.word = w;
        }
        List<String> out = new ArrayList<>();
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++) go(board, r, c, root, 0L, out);
        return out;
    }
    private void go(char[][] b, int r, int c, Node up, long used, List<String> out) {
        if (r < 0 || c < 0 || r >= b.length || c >= b[0].length) return;
        long bit = 1L << (r * b[0].length + c);
        Node n = up.next[b[r][c] - 'a'];
        if (n == null || (used & bit) != 0) return;
        if (n.word != null) { out.add(n.word); n.word = null; }
        used |= bit;
        go(b, r+1, c, n, used, out); go(b, r-1, c, n, used, out);
        go(b, r, c+1, n, used, out); go(b, r, c-1, n, used, out);
        if (n.kids == 0) { up.next[b[r][c] - 'a'] = null; up.kids--; }
    }
}
