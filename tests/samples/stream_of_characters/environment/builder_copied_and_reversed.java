// Copies and reverses a StringBuilder of 200 letters on every query.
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
    private final StringBuilder window = new StringBuilder();
    public boolean query(char letter) {
        window.append(letter);
        if (window.length() > 200) window.deleteCharAt(0);
        Node n = root;
        for (char ch : new StringBuilder(window).reverse().toString().toCharArray()) {
            if ((n = n.next[ch - 'a']) == null) return false;
            if (n.end) return true;
        }
        return false;
    }
}
