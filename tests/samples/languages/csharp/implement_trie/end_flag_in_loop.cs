public class TrieNode
{
    public Dictionary<char, TrieNode> Children { get; } = new Dictionary<char, TrieNode>();
    public bool IsWord { get; set; }
}

public class Trie
{
    private readonly TrieNode _root;

    public Trie()
    {
        _root = new TrieNode();
    }

    public void Insert(string word)
    {
        var current = _root;
        foreach (var letter in word)
        {
            if (!current.Children.ContainsKey(letter))
            {
                current.Children[letter] = new TrieNode();
            }
            current = current.Children[letter];
            current.IsWord = true;
        }
    }

    public bool Search(string word)
    {
        var current = _root;
        foreach (var letter in word)
        {
            if (!current.Children.TryGetValue(letter, out current)) return false;
        }
        return current.IsWord;
    }

    public bool StartsWith(string prefix)
    {
        var current = _root;
        foreach (var letter in prefix)
        {
            if (!current.Children.TryGetValue(letter, out current)) return false;
        }
        return true;
    }
}
