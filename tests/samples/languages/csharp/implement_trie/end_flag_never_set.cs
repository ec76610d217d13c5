public class Trie {
    private class Node {
        public Node[] Kids = new Node[26];
        public bool Terminal = false;
    }

    private readonly Node root = new();

    public void Insert(string word) {
        var at = root;
        foreach (var ch in word) {
            at.Kids[ch - 'a'] ??= new Node();
            at = at.Kids[ch - 'a'];
        }
    }

    public bool Search(string word) => Descend(word)?.Terminal ?? false;

    public bool StartsWith(string prefix) => Descend(prefix) is not null;

    private Node Descend(string text) => text.Aggregate(root, (at, ch) => at?.Kids[ch - 'a']);
}
