// Reverses a Queue of 200 letters into a new string with LINQ on every query.
public class StreamChecker {
    class Node { public Node[] Next = new Node[26]; public bool End; }
    readonly Node root = new();
    readonly Queue<char> window = new();
    public StreamChecker(string[] words) {
        foreach (var w in words) {
            var n = root;
            for (int i = 1; i <= w.Length; i++) n = n.Next[w[^i] - 'a'] ??= new Node();
            n.End = true;
        }
    }
    public bool Query(char letter) {
        window.Enqueue(letter);
        if (window.Count > 200) window.Dequeue();
        var n = root;
        foreach (char ch in new string(window.Reverse().ToArray())) {
            n = n.Next[ch - 'a'];
            if (n is null) return false;
            if (n.End) return true;
        }
        return false;
    }
}
