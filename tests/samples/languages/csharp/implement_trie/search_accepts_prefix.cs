public class Trie {
    Dictionary<char, Trie> edges;
    public bool Last;

    public Trie() {
        edges = new Dictionary<char, Trie>();
    }

    public void Insert(string word) {
        var t = this;
        for (int i = 0; i < word.Length; i++) {
            if (!t.edges.ContainsKey(word[i])) {
                t.edges.Add(word[i], new Trie());
            }
            t = t.edges[word[i]];
        }
        t.Last = true;
    }

    public bool Search(string word) {
        return Follow(word) != null;
    }

    public bool StartsWith(string prefix) {
        return Follow(prefix) != null;
    }

    Trie Follow(string s) {
        var t = this;
        for (int i = 0; i < s.Length; i++) {
            if (!t.edges.ContainsKey(s[i])) return null;
            t = t.edges[s[i]];
        }
        return t;
    }
}
