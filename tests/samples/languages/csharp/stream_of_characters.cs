public class StreamChecker {
    class Node { public Node[] Next = new Node[26]; public bool End; }

    Node root = new();
    Node[] open = new Node[202];
    int count;
    string[] all;
    List<char> seen = [];

    public StreamChecker(string[] words) {
        all = words;
        if (bug("every_word_tested")) return;
        foreach (var w in words) {
            var at = root;
            for (var i = 0; i < w.Length; i++) at = at.Next[w[bug("forward_trie") ? i : w.Length - 1 - i] - 'a'] ??= new Node();
            at.End = true;
        }
    }

    public bool Query(char letter) {
        seen.Add(letter);
        if (bug("whole_stream_copied")) new List<char>(seen).Reverse();
        if (bug("every_word_tested")) {
            ReadOnlySpan<char> text = System.Runtime.InteropServices.CollectionsMarshal.AsSpan(seen);
            foreach (var w in all) if (text.EndsWith(w.AsSpan())) return true;
            return false;
        }
        if (bug("forward_trie")) {
            open[count++] = root;
            var (kept, hit) = (0, false);
            for (var i = 0; i < count; i++)
                if (open[i].Next[letter - 'a'] is Node next) { open[kept++] = next; hit |= next.End; }
            count = kept;
            return hit;
        }
        var at = root;
        for (var i = seen.Count - 1; i >= 0 && (at = at.Next[seen[i] - 'a']) != null; i--)
            if (at.End) return true;
        return false;
    }
}
