// Java 21 (removeFirst, reversed on a List): copies 200 boxed letters on every query.
class StreamChecker {
    static class Node { Node[] next = new Node[26]; boolean end; }
    private final Node root = new Node();
    public StreamChecker(String[] words) {
        for (String w : words) {
            Node n = root;
            for (int i = w.length() - 1; i >= 0; i--) {
                int k = w.charAt(i) - 'a';
                if (n.next[k] == null) n.next[k] = new Node();
                n = n.next[k];
            }
            n.end = true;
        }
    }
    private final List<Character> window = new ArrayList<>();
    public boolean query(char letter) {
        window.addLast(letter);
        if (window.size() > 200) window.removeFirst();
        Node n = root;
        for (char ch : new ArrayList<>(window.reversed())) {
            if ((n = n.next[ch - 'a']) == null) return false;
            if (n.end) return true;
        }
        return false;
    }
}
