public class WordDictionary {
    class Node { public Dictionary<char, Node> Next = new(); public bool End; }

    Node root = new();
    List<string> all = new();

    public void AddWord(string word) {
        if (bug("words_scanned")) { all.Add(word); return; }
        var at = root;
        foreach (var ch in word) at = at.Next.TryGetValue(ch, out var child) ? child : at.Next[ch] = new Node();
        at.End = true;
    }

    public bool Search(string word) {
        foreach (var w in all) {
            var i = 0;
            while (w.Length == word.Length && i < w.Length && (word[i] == '.' || word[i] == w[i])) i++;
            if (i == word.Length) return true;
        }
        return Match(root, word);
    }

    bool Match(Node at, string rest) =>
        rest == "" ? at.End : at.Next.Any(e => (rest[0] == '.' || rest[0] == e.Key) && Match(e.Value, rest[1..]));
}
