public class Trie {
    private readonly Trie[] next = new Trie[26];
    private bool isEnd;

    public void Insert(string word) {
        Trie node = this;
        foreach (char c in word) {
            Trie child = new Trie();
            node.next[c - 'a'] = child;
            node = child;
        }
        node.isEnd = true;
    }

    public bool Search(string word) {
        Trie node = Find(word);
        return node != null && node.isEnd;
    }

    public bool StartsWith(string prefix) {
        return Find(prefix) != null;
    }

    private Trie Find(string text) {
        Trie node = this;
        foreach (char c in text) {
            node = node.next[c - 'a'];
            if (node == null) return null;
        }
        return node;
    }
}
