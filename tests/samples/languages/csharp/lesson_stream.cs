using System;
using System.Collections.Generic;
using System.Linq;

class Trie {
    public Dictionary<char, Trie> Children = new();
    public bool End;
}

class StreamChecker {
    readonly Trie root = new();
    readonly LinkedList<char> recent = new();

    public StreamChecker(List<string> words) {
        foreach (var word in words) {
            var at = root;
            foreach (var letter in word.Reverse()) {
                at.Children.TryAdd(letter, new Trie());
                at = at.Children[letter];
            }
            at.End = true;
        }
    }

    public bool Query(char letter) {
        recent.AddFirst(letter);
        if (recent.Count > 200) recent.RemoveLast();
        var at = root;
        foreach (var earlier in recent) {
            if (!at.Children.TryGetValue(earlier, out at)) return false;
            if (at.End) return true;
        }
        return false;
    }
}

class Program {
    static void Main() => Console.WriteLine(new StreamChecker(["ode"]).Query('o'));
}
