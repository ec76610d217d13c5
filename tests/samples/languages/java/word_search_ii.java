public class Node {
    Node[] next = new Node[26];
    int kids;
    String word;
}

class Solution {
    List<String> found = new ArrayList<>();
    int R, C;

    public List<String> findWords(char[][] board, String[] words) {
        R = board.length;
        C = board[0].length;
        Node root = new Node();
        for (String w : words) {
            if (bug("one_search_per_word")) {
                char[] letters = w.toCharArray();
                for (int i = 0; i < R * C; i++)
                    if (reads(board, i / C, i % C, letters, 0)) { found.add(w); break; }
                continue;
            }
            Node at = root;
            for (char ch : w.toCharArray()) {
                if (at.next[ch - 'a'] == null) { at.next[ch - 'a'] = new Node(); at.kids++; }
                at = at.next[ch - 'a'];
            }
            at.word = w;
        }
        for (int i = 0; i < R * C; i++) walk(board, i / C, i % C, root);
        return found;
    }

    void walk(char[][] b, int r, int c, Node up) {
        char ch = b[r][c];
        Node at = ch == '#' ? null : up.next[ch - 'a'];
        if (at == null) return;
        if (at.word != null) found.add(at.word);
        if (!bug("mark_not_cleared")) at.word = null;
        b[r][c] = '#';
        if (r > 0) walk(b, r - 1, c, at);
        if (c > 0) walk(b, r, c - 1, at);
        if (r + 1 < R) walk(b, r + 1, c, at);
        if (c + 1 < C) walk(b, r, c + 1, at);
        if (!bug("cell_not_given_back")) b[r][c] = ch;
        if (!bug("found_words_kept") && at.kids == 0) { up.next[ch - 'a'] = null; up.kids--; }
    }

    boolean reads(char[][] b, int r, int c, char[] w, int k) {
        if (r < 0 || c < 0 || r == R || c == C || b[r][c] != w[k]) return false;
        b[r][c] = '#';
        boolean ok = k + 1 == w.length || reads(b, r + 1, c, w, k + 1) || reads(b, r - 1, c, w, k + 1) || reads(b, r, c + 1, w, k + 1) || reads(b, r, c - 1, w, k + 1);
        b[r][c] = w[k];
        return ok;
    }
}
