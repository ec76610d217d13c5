// A trie of the words written backwards, walked from the newest letter towards older ones.
// Time O(longest word) for a query.

public class StreamChecker {
    private class Node {
        public readonly Node[] Children = new Node[26];
        public bool IsEnd;
    }

    private readonly Node root = new();
    private readonly List<char> stream = new();

    public StreamChecker(string[] words) {
        foreach (var word in words) {
            var node = root;
            // Key line: store each word backwards, since every match ends at the newest letter.
            for (var place = word.Length - 1; place >= 0; place--)
                node = node.Children[word[place] - 'a'] ??= new Node();
            node.IsEnd = true;
        }
    }

    public bool Query(char letter) {
        stream.Add(letter);
        var node = root;
        for (var place = stream.Count - 1; place >= 0; place--) {
            node = node.Children[stream[place] - 'a'];
            if (node == null) return false;
            // Key line: a word may end at any node on the way, not only at the last one.
            if (node.IsEnd) return true;
        }
        return false;
    }
}
