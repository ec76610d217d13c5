using System;
using System.Collections.Generic;

namespace Lessons {
    class Trie {
        readonly Dictionary<char, Trie> children = new();
        bool end;

        public void Insert(string word) {
            var at = this;
            foreach (var letter in word) {
                if (!at.children.TryGetValue(letter, out var child)) at.children[letter] = child = new Trie();
                at = child;
            }
            at.end = true;
        }

        public bool Search(string word) => Walk(word)?.end == true;

        public bool StartsWith(string prefix) => Walk(prefix) != null;

        Trie Walk(string text) {
            var at = this;
            foreach (var letter in text)
                if (!at.children.TryGetValue(letter, out at)) return null;
            return at;
        }
    }

    class Program {
        static void Main() {
            var trie = new Trie();
            trie.Insert("code");
            Console.WriteLine($"{trie.Search("cod")} {trie.StartsWith("cod")}");
        }
    }
}
