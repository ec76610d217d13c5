// A trie of the words written backwards, walked from the newest letter towards older ones.
// Time O(longest word) for a query.

class StreamChecker {
    private static class Node {
        final Node[] children = new Node[26];
        boolean isEnd;
    }

    private final Node root = new Node();
    private final StringBuilder stream = new StringBuilder();

    public StreamChecker(String[] words) {
        for (String word : words) {
            Node node = root;
            // Key line: store each word backwards, since every match ends at the newest letter.
            for (int place = word.length() - 1; place >= 0; place--) {
                int letter = word.charAt(place) - 'a';
                if (node.children[letter] == null) node.children[letter] = new Node();
                node = node.children[letter];
            }
            node.isEnd = true;
        }
    }

    public boolean query(char letter) {
        stream.append(letter);
        Node node = root;
        for (int place = stream.length() - 1; place >= 0; place--) {
            node = node.children[stream.charAt(place) - 'a'];
            if (node == null) return false;
            // Key line: a word may end at any node on the way, not only at the last one.
            if (node.isEnd) return true;
        }
        return false;
    }
}
