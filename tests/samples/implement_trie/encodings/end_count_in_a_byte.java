// Counts the insertions of a word in a byte, which is negative after 128. Wrong on the calls (in Python notation): [("insert","a")]*128 + [("search","a")] .
class Trie {
    private final Trie[] next = new Trie[26];
    private byte ends;
    public Trie() {}
    public void insert(String word) {
        Trie n = this;
        for (char ch : word.toCharArray()) {
            if (n.next[ch - 'a'] == null) n.next[ch - 'a'] = new Trie();
            n = n.next[ch - 'a'];
        }
        n.ends++;
    }
    private Trie find(String s) {
        Trie n = this;
        for (int i = 0; n != null && i < s.length(); i++) n = n.next[s.charAt(i) - 'a'];
        return n;
    }
    public boolean search(String word) { Trie n = find(word); return n != null && n.ends > 0; }
    public boolean startsWith(String prefix) { return find(prefix) != null; }
}
