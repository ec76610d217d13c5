public class Node {
    private static readonly Dictionary<char, Node> children = new();
    public bool End;

    public Node Get(char c) => children.GetValueOrDefault(c);

    public Node GetOrAdd(char c) {
        if (!children.ContainsKey(c)) {
            children[c] = new Node();
        }
        return children[c];
    }
}

public class Trie {
    private Node root = new Node();

    public void Insert(string word) {
        Node node = root;
        foreach (char c in word) {
            node = node.GetOrAdd(c);
        }
        node.End = true;
    }

    public bool Search(string word) {
        Node node = root;
        foreach (char c in word) {
            node = node.Get(c);
            if (node == null) return false;
        }
        return node.End;
    }

    public bool StartsWith(string prefix) {
        Node node = root;
        foreach (char c in prefix) {
            node = node.Get(c);
            if (node == null) return false;
        }
        return true;
    }
}
