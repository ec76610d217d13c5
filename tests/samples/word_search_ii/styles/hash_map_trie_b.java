import java.util.*;

class Solution {
    static class Trie {
        Map<Character, Trie> next = new HashMap<>();
        boolean end;
    }

    public List<String> findWords(char[][] board, String[] words) {
        Trie root = new Trie();
        for (String w : words) {
            Trie t = root;
            for (char ch : w.toCharArray()) t = t.next.computeIfAbsent(ch, k -> new Trie());
            t.end = true;
        }
        List<String> res = new ArrayList<>();
        for (int i = 0; i < board.length; i++)
            for (int j = 0; j < board[0].length; j++)
                go(board, i, j, root, new StringBuilder(), res);
        return res;
    }

    void go(char[][] b, int i, int j, Trie up, StringBuilder sb, List<String> res) {
        if (i < 0 || j < 0 || i == b.length || j == b[0].length) return;
        char c = b[i][j];
        Trie t = up.next.get(c);
        if (t == null) return;
        sb.append(c);
        b[i][j] = '*';
        if (t.end) {
            res.add(sb.toString());
            t.end = false;
        }
        go(b, i, j + 1, t, sb, res);
        go(b, i + 1, j, t, sb, res);
        go(b, i, j - 1, t, sb, res);
        go(b, i - 1, j, t, sb, res);
        b[i][j] = c;
        sb.deleteCharAt(sb.length() - 1);
        if (t.next.isEmpty()) up.next.remove(c);
    }
}
