import java.util.*;

public class Main {
    static class Trie {
        Map<Character, Trie> children = new HashMap<>();
        boolean end;
    }

    static class StreamChecker {
        private final Trie root = new Trie();
        private final Deque<Character> recent = new LinkedList<>();

        StreamChecker(List<String> words) {
            for (String word : words) {
                Trie at = root;
                for (char letter : new StringBuilder(word).reverse().toString().toCharArray()) at = at.children.computeIfAbsent(letter, k -> new Trie());
                at.end = true;
            }
        }

        boolean query(char letter) {
            recent.addFirst(letter);
            if (recent.size() > 200) recent.removeLast();
            Trie at = root;
            for (char earlier : recent) {
                if ((at = at.children.get(earlier)) == null) return false;
                if (at.end) return true;
            }
            return false;
        }
    }

    public static void main(String[] args) {
        System.out.println(new StreamChecker(List.of("ode")).query('o'));
    }
}
