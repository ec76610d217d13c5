// One search of the board follows a trie of all the words, and prunes branches with no words left.
// Time O(letters in all words + cells * 3^longest word), space O(letters in all words).

public class Solution {
    private static readonly (int, int)[] Steps = { (-1, 0), (0, 1), (1, 0), (0, -1) };

    private class Node {
        public readonly Dictionary<char, Node> Children = new();
        public string Word = "";
    }

    public IList<string> FindWords(char[][] board, string[] words) {
        var root = new Node();
        var found = new List<string>();
        foreach (var word in words) {
            var node = root;
            foreach (var letter in word) {
                if (!node.Children.ContainsKey(letter)) node.Children[letter] = new Node();
                node = node.Children[letter];
            }
            node.Word = word;
        }

        // Step on this cell, if its letter leads down from `parent`.
        void Visit(int row, int column, Node parent) {
            if (row < 0 || row >= board.Length || column < 0 || column >= board[0].Length) return;
            var letter = board[row][column];
            if (!parent.Children.TryGetValue(letter, out var node)) return;
            if (node.Word != "") found.Add(node.Word);
            // Key line: take the word out of the trie, so that it is reported only once.
            node.Word = "";
            board[row][column] = '#';
            foreach (var (down, right) in Steps) Visit(row + down, column + right, node);
            board[row][column] = letter;
            // Key line: prune a branch that has no words left, so that no path enters it again.
            if (node.Children.Count == 0) parent.Children.Remove(letter);
        }

        for (var row = 0; row < board.Length; row++)
            for (var column = 0; column < board[0].Length; column++)
                Visit(row, column, root);
        return found;
    }
}
