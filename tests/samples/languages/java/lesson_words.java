import java.util.*;

public class Main {
    static class Trie {
        Map<Character, Trie> children = new HashMap<>();
        String word;
    }

    static List<String> findWords(List<String> rows, List<String> words) {
        char[][] grid = rows.stream().map(String::toCharArray).toArray(char[][]::new);
        Trie root = new Trie();
        for (String word : words) {
            Trie at = root;
            for (char letter : word.toCharArray()) at = at.children.computeIfAbsent(letter, k -> new Trie());
            at.word = word;
        }
        List<String> out = new ArrayList<>();
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) visit(grid, r, c, root, out);
        return out;
    }

    static void visit(char[][] grid, int r, int c, Trie up, List<String> out) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || !up.children.containsKey(grid[r][c])) return;
        char letter = grid[r][c];
        Trie at = up.children.get(letter);
        if (at.word != null) out.add(at.word);
        at.word = null;
        grid[r][c] = '#';
        for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) visit(grid, r + d[0], c + d[1], at, out);
        grid[r][c] = letter;
        if (at.children.isEmpty()) up.children.remove(letter);
    }

    public static void main(String[] args) {
        System.out.println("the public class Main finds " + findWords(List.of("cats", "orea"), List.of("cat")));
    }
}
