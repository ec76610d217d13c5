class StreamChecker {
    class Node { Node[] next = new Node[26]; boolean end; }

    Node root = new Node();
    Node[] open = new Node[202];
    int count;
    String[] all;
    StringBuilder seen = new StringBuilder();

    public StreamChecker(String[] words) {
        all = words;
        if (bug("every_word_tested")) return;
        for (String w : words) {
            Node at = root;
            for (int i = 0; i < w.length(); i++) {
                int k = w.charAt(bug("forward_trie") ? i : w.length() - 1 - i) - 'a';
                if (at.next[k] == null) at.next[k] = new Node();
                at = at.next[k];
            }
            at.end = true;
        }
    }

    public boolean query(char letter) {
        seen.append(letter);
        if (bug("whole_stream_copied")) new StringBuilder(seen).reverse();
        if (bug("every_word_tested")) {
            String tail = seen.substring(Math.max(0, seen.length() - 200));
            for (String w : all) if (tail.endsWith(w)) return true;
            return false;
        }
        if (bug("forward_trie")) {
            open[count++] = root;
            int kept = 0;
            boolean hit = false;
            for (int i = 0; i < count; i++) {
                Node next = open[i].next[letter - 'a'];
                if (next != null) { open[kept++] = next; hit |= next.end; }
            }
            count = kept;
            return hit;
        }
        Node at = root;
        for (int i = seen.length() - 1; i >= 0 && (at = at.next[seen.charAt(i) - 'a']) != null; i--)
            if (at.end) return true;
        return false;
    }
}
