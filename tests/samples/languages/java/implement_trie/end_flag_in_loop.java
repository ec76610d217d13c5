class Trie {
    private static class Node {
        Node[] links = new Node[26];
        private boolean end;

        void setEnd() {
            end = true;
        }

        boolean isEnd() {
            return end;
        }
    }

    private final Node root = new Node();

    public void insert(String word) {
        Node node = root;
        for (int i = 0; i < word.length(); i++) {
            int index = word.charAt(i) - 'a';
            if (node.links[index] == null) {
                node.links[index] = new Node();
            }
            node = node.links[index];
            node.setEnd();
        }
    }

    public boolean search(String word) {
        Node node = locate(word);
        return node != null && node.isEnd();
    }

    public boolean startsWith(String prefix) {
        return locate(prefix) != null;
    }

    private Node locate(String text) {
        Node node = root;
        for (int i = 0; i < text.length() && node != null; i++) {
            node = node.links[text.charAt(i) - 'a'];
        }
        return node;
    }
}
