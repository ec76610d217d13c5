using System;
using System.Collections.Generic;
using System.Linq;

namespace Lesson {
    class Trie {
        public Dictionary<char, Trie> Children = new Dictionary<char, Trie>();
        public string Word;
    }

    static class Program {
        static List<string> FindWords(string[] rows, IEnumerable<string> words) {
            var grid = rows.Select(row => row.ToCharArray()).ToArray();
            var (root, found) = (new Trie(), new List<string>());
            foreach (var word in words) {
                var at = root;
                foreach (var letter in word) {
                    if (!at.Children.ContainsKey(letter)) at.Children[letter] = new Trie();
                    at = at.Children[letter];
                }
                at.Word = word;
            }
            void Visit(int r, int c, Trie up) {
                if (r < 0 || c < 0 || r >= grid.Length || c >= grid[0].Length || !up.Children.TryGetValue(grid[r][c], out var at)) return;
                var letter = grid[r][c];
                if (at.Word != null) found.Add(at.Word);
                at.Word = null;
                grid[r][c] = '#';
                foreach (var (dr, dc) in new[] { (1, 0), (-1, 0), (0, 1), (0, -1) }) Visit(r + dr, c + dc, at);
                grid[r][c] = letter;
                if (at.Children.Count == 0) up.Children.Remove(letter);
            }
            for (var r = 0; r < grid.Length; r++)
                for (var c = 0; c < grid[0].Length; c++) Visit(r, c, root);
            return found;
        }

        static void Main() => Console.WriteLine(string.Join(" ", FindWords(new[] { "cats" }, new[] { "cat" })));
    }
}
