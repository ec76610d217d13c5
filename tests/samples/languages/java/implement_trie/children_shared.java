class Trie {
    static class Node {
        static Node[] children = new Node[26];
        boolean word;
    }

    Node head = new Node();

    public void insert(String s) {
        Node p = head;
        for (char c : s.toCharArray()) {
            int k = c - 'a';
            if (p.children[k] == null) {
                p.children[k] = new Node();
            }
            p = p.children[k];
        }
        p.word = true;
    }

    public boolean search(String s) {
        return matches(s, true);
    }

    public boolean startsWith(String s) {
        return matches(s, false);
    }

    private boolean matches(String s, boolean whole) {
        Node p = head;
        for (char c : s.toCharArray()) {
            p = p.children[c - 'a'];
            if (p == null) return false;
        }
        return p.word || !whole;
    }
}
