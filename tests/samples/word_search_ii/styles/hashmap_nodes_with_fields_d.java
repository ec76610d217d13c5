import java.util.*;

class Solution {
    static class Node {
        Map<Character, Node> next = new HashMap<>();
        String word;
    }

    private static final int[] DR = {-1, 0, 1, 0};
    private static final int[] DC = {0, 1, 0, -1};
    private final List<String> found = new ArrayList<>();

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String w : words) {
            Node cur = root;
            for (char ch : w.toCharArray()) {
                cur.next.putIfAbsent(ch, new Node());
                cur = cur.next.get(ch);
            }
            cur.word = w;
        }
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                search(board, r, c, root);
            }
        }
        return found;
    }

    private void search(char[][] board, int r, int c, Node parent) {
        char letter = board[r][c];
        Node node = parent.next.get(letter);
        if (node == null) return;
        if (node.word != null) {
            found.add(node.word);
            node.word = null;
        }
        board[r][c] = '#';
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr >= 0 && nr < board.length && nc >= 0 && nc < board[0].length) {
                search(board, nr, nc, node);
            }
        }
        board[r][c] = letter;
        if (node.next.isEmpty()) parent.next.remove(letter);
    }
}
