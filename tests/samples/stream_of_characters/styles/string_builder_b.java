class StreamChecker {
    static class TrieNode {
        TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();
    private StringBuilder stream = new StringBuilder();

    public StreamChecker(String[] words) {
        for (String word : words) {
            StringBuilder backwards = new StringBuilder(word).reverse();
            TrieNode node = root;
            for (char c : backwards.toString().toCharArray()) {
                if (node.children[c - 'a'] == null) {
                    node.children[c - 'a'] = new TrieNode();
                }
                node = node.children[c - 'a'];
            }
            node.isWord = true;
        }
    }

    public boolean query(char letter) {
        stream.append(letter);
        TrieNode node = root;
        for (int i = stream.length() - 1; i >= 0; i--) {
            node = node.children[stream.charAt(i) - 'a'];
            if (node == null) return false;
            if (node.isWord) return true;
        }
        return false;
    }
}
