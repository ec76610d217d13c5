// One search of the board follows a trie of all the words, and prunes branches with no words left.
// Time O(letters in all words + cells * 3^longest word), space O(letters in all words).

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private static class Node {
        final Map<Character, Node> children = new HashMap<>();
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray())
                node = node.children.computeIfAbsent(letter, key -> new Node());
            node.word = word;
        }
        List<String> found = new ArrayList<>();
        for (int row = 0; row < board.length; row++)
            for (int column = 0; column < board[0].length; column++)
                visit(board, row, column, root, found);
        return found;
    }

    // Step on this cell, if its letter leads down from `parent`.
    private void visit(char[][] board, int row, int column, Node parent, List<String> found) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
        char letter = board[row][column];
        Node node = parent.children.get(letter);
        if (node == null) return;
        if (node.word != null) found.add(node.word);
        // Key line: take the word out of the trie, so that it is reported only once.
        node.word = null;
        board[row][column] = '#';
        for (int[] step : STEPS) visit(board, row + step[0], column + step[1], node, found);
        board[row][column] = letter;
        // Key line: prune a branch that has no words left, so that no path enters it again.
        if (node.children.isEmpty()) parent.children.remove(letter);
    }
}
