class Trie {
    private final Trie[] links = new Trie[26];
    private boolean word;

    public Trie() {
    }

    public void insert(String text) {
        Trie node = this;
        for (int i = 0; i < text.length(); i++) {
            int slot = text.charAt(i) - 'a';
            if (node.links[slot] == null) {
                node.links[slot] = new Trie();
            }
            node = node.links[slot];
        }
        node.word = true;
    }

    public boolean search(String text) {
        Trie last = descend(text);
        return last != null && last.word;
    }

    public boolean startsWith(String prefix) {
        return descend(prefix) != null;
    }

    private Trie descend(String text) {
        Trie at = this;
        for (char c : text.toCharArray()) {
            at = at.links[c - 'a'];
            if (at == null) {
                return null;
            }
        }
        return at;
    }
}
