public class Trie {
    class Node { public Node[] Next = new Node[26]; public bool End; }

    Node root;
    List<string> all = new();

    public Trie() {
        root = new Node();
    }

    public void Insert(string word) {
        if (bug("words_scanned")) { all.Add(word); return; }
        var at = root;
        foreach (var ch in word) at = at.Next[ch - 'a'] ??= new Node();
        at.End = true;
    }

    public bool Search(string word) {
        if (bug("words_scanned")) return all.Contains(word);
        return Walk(word) is { End: true };
    }

    public bool StartsWith(string prefix) {
        if (bug("words_scanned")) {
            foreach (var w in all) if (w.StartsWith(prefix)) return true;
            return false;
        }
        return Walk(prefix) != null;
    }

    Node Walk(string text) {
        var at = root;
        for (var i = 0; at != null && i < text.Length; i++) at = at.Next[text[i] - 'a'];
        return at;
    }
}

/**
 * The class is used like this:
 * Trie trie = new Trie();
 * trie.Insert(word);
 * bool stored = trie.Search(word);
 * bool begun = trie.StartsWith(prefix);
 */
