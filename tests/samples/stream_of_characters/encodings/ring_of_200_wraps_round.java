// (ring buffer): a byte is the write position of a ring of 200, so the ring jumps when the byte wraps at 256. Wrong on words, stream (in Python notation): ["ab"], "c"*255+"ab" .
class StreamChecker {
    static class Node { Node[] next = new Node[26]; boolean end; }
    private final Node root = new Node();
    private final char[] ring = new char[200];
    private byte count;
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
    public boolean query(char letter) {
        int at = (count++ & 255) % 200;
        ring[at] = letter;
        Node n = root;
        for (int i = 0; i < 200; i++) {
            char ch = ring[(at - i + 200) % 200];
            if (ch == 0 || (n = n.next[ch - 'a']) == null) return false;
            if (n.end) return true;
        }
        return false;
    }
}
