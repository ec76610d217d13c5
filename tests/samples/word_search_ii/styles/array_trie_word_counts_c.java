class Solution {
    static class Node {
        Node[] next = new Node[26];
        String word;
        int remaining;
    }

    private final List<String> result = new ArrayList<>();

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String w : words) {
            Node p = root;
            for (char c : w.toCharArray()) {
                int idx = c - 'a';
                if (p.next[idx] == null) p.next[idx] = new Node();
                p = p.next[idx];
                p.remaining++;
            }
            p.word = w;
        }
        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board[0].length; j++) {
                dfs(board, i, j, root);
            }
        }
        return result;
    }

    // returns how many new words were found
    private int dfs(char[][] board, int i, int j, Node parent) {
        char c = board[i][j];
        if (c == '#') return 0;
        Node node = parent.next[c - 'a'];
        if (node == null || node.remaining == 0) return 0;
        int found = 0;
        if (node.word != null) {
            result.add(node.word);
            node.word = null;
            found++;
        }
        board[i][j] = '#';
        if (i > 0) found += dfs(board, i - 1, j, node);
        if (j > 0) found += dfs(board, i, j - 1, node);
        if (i < board.length - 1) found += dfs(board, i + 1, j, node);
        if (j < board[0].length - 1) found += dfs(board, i, j + 1, node);
        board[i][j] = c;
        node.remaining -= found;
        return found;
    }
}
