class Trie {
    static class Node { Node[] next = new Node[26]; boolean end; }

    Node root;
    List<String> all = new ArrayList<>();

    public Trie() {
        root = new Node();
    }

    public void insert(String word) {
        if (bug("words_scanned")) { all.add(word); return; }
        Node at = root;
        for (int i = 0; i < word.length(); i++) {
            int k = word.charAt(i) - 'a';
            if (at.next[k] == null) at.next[k] = new Node();
            at = at.next[k];
        }
        at.end = true;
    }

    public boolean search(String word) {
        if (bug("words_scanned")) return all.contains(word);
        Node at = walk(word);
        return at != null && at.end;
    }

    public boolean startsWith(String prefix) {
        if (bug("words_scanned")) {
            for (String w : all) if (w.startsWith(prefix)) return true;
            return false;
        }
        return walk(prefix) != null;
    }

    private Node walk(String text) {
        Node at = root;
        for (int i = 0; at != null && i < text.length(); i++) at = at.next[text.charAt(i) - 'a'];
        return at;
    }
}

/**
 * The class is used like this:
 * Trie trie = new Trie();
 * trie.insert(word);
 * boolean stored = trie.search(word);
 * boolean begun = trie.startsWith(prefix);
 */
