package lessons.tries;

import java.util.HashMap;
import java.util.Map;

public class Main {
    static class Trie {
        private final Map<Character, Trie> children = new HashMap<>();
        private boolean end;

        void insert(String word) {
            Trie at = this;
            for (char letter : word.toCharArray()) at = at.children.computeIfAbsent(letter, k -> new Trie());
            at.end = true;
        }

        boolean search(String word) {
            Trie at = walk(word);
            return at != null && at.end;
        }

        boolean startsWith(String prefix) {
            return walk(prefix) != null;
        }

        private Trie walk(String text) {
            Trie at = this;
            for (int i = 0; at != null && i < text.length(); i++) at = at.children.get(text.charAt(i));
            return at;
        }
    }

    public static void main(String[] args) {
        Trie trie = new Trie();
        trie.insert("code");
        System.out.println(trie.search("cod") + " " + trie.startsWith("cod"));
    }
}
