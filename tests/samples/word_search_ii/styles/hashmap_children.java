class Solution {
    static class Node {
        Map<Character, Node> children = new HashMap<>();
        boolean endsWord;
    }

    private final List<String> result = new ArrayList<>();
    private final StringBuilder current = new StringBuilder();

    public List<String> findWords(char[][] board, String[] words) {
        Node root = new Node();
        for (String word : words) {
            Node node = root;
            for (char letter : word.toCharArray()) {
                node.children.putIfAbsent(letter, new Node());
                node = node.children.get(letter);
            }
            node.endsWord = true;
        }
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[row].length; col++) {
                visit(board, row, col, root);
            }
        }
        return result;
    }

    private void visit(char[][] board, int row, int col, Node parent) {
        if (row < 0 || col < 0 || row == board.length || col == board[0].length) {
            return;
        }
        char c = board[row][col];
        Node child = parent.children.get(c);
        if (child == null) {
            return;
        }
        current.append(c);
        if (child.endsWord) {
            result.add(current.toString());
            child.endsWord = false;
        }
        board[row][col] = '-';
        visit(board, row + 1, col, child);
        visit(board, row, col + 1, child);
        visit(board, row - 1, col, child);
        visit(board, row, col - 1, child);
        board[row][col] = c;
        current.setLength(current.length() - 1);
        if (child.children.isEmpty()) {
            parent.children.remove(c);
        }
    }
}
