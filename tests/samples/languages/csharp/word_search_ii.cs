public class Solution {
    class Node { public Node[] Next = new Node[26]; public int Kids; public string Word; }

    List<string> found = new();
    int R, C;

    public IList<string> FindWords(char[][] board, string[] words) {
        (R, C) = (board.Length, board[0].Length);
        var root = new Node();
        foreach (var w in words) {
            if (bug("one_search_per_word")) {
                for (var i = 0; i < R * C; i++)
                    if (Reads(board, i / C, i % C, w, 0)) { found.Add(w); break; }
                continue;
            }
            var at = root;
            foreach (var ch in w) {
                if (at.Next[ch - 'a'] == null) at.Kids++;
                at = at.Next[ch - 'a'] ??= new Node();
            }
            at.Word = w;
        }
        for (var i = 0; i < R * C; i++) Walk(board, i / C, i % C, root);
        return found;
    }

    void Walk(char[][] b, int r, int c, Node up) {
        var ch = b[r][c];
        var at = ch == '#' ? null : up.Next[ch - 'a'];
        if (at == null) return;
        if (at.Word != null) found.Add(at.Word);
        if (!bug("mark_not_cleared")) at.Word = null;
        b[r][c] = '#';
        if (r > 0) Walk(b, r - 1, c, at);
        if (c > 0) Walk(b, r, c - 1, at);
        if (r + 1 < R) Walk(b, r + 1, c, at);
        if (c + 1 < C) Walk(b, r, c + 1, at);
        if (!bug("cell_not_given_back")) b[r][c] = ch;
        if (!bug("found_words_kept") && at.Kids == 0) { up.Next[ch - 'a'] = null; up.Kids--; }
    }

    bool Reads(char[][] b, int r, int c, string w, int k) {
        if (r < 0 || c < 0 || r == R || c == C || b[r][c] != w[k]) return false;
        b[r][c] = '#';
        var ok = k + 1 == w.Length || Reads(b, r + 1, c, w, k + 1) || Reads(b, r - 1, c, w, k + 1) || Reads(b, r, c + 1, w, k + 1) || Reads(b, r, c - 1, w, k + 1);
        b[r][c] = w[k];
        return ok;
    }
}
