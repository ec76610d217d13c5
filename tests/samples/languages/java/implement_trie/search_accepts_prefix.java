class Trie {
    Trie[] next;
    boolean isEnd;

    public Trie() {
        next = new Trie[26];
        isEnd = false;
    }

    public void insert(String word) {
        Trie t = this;
        for (char ch : word.toCharArray()) {
            if (t.next[ch - 'a'] == null) {
                t.next[ch - 'a'] = new Trie();
            }
            t = t.next[ch - 'a'];
        }
        t.isEnd = true;
    }

    public boolean search(String word) {
        Trie t = this;
        for (char ch : word.toCharArray()) {
            if (t.next[ch - 'a'] == null) {
                return false;
            }
            t = t.next[ch - 'a'];
        }
        return true;
    }

    public boolean startsWith(String prefix) {
        return search(prefix);
    }
}
