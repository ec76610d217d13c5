class Trie {
    private final Map<Character, Trie> kids = new TreeMap<>();
    private boolean terminal = false;

    public void insert(String word) {
        Trie at = this;
        for (char letter : word.toCharArray()) {
            at = at.kids.computeIfAbsent(letter, key -> new Trie());
        }
    }

    public boolean search(String word) {
        return descend(word).map(at -> at.terminal).orElse(false);
    }

    public boolean startsWith(String prefix) {
        return descend(prefix).isPresent();
    }

    private Optional<Trie> descend(String text) {
        Trie at = this;
        for (char letter : text.toCharArray()) {
            at = at.kids.get(letter);
            if (at == null) {
                return Optional.empty();
            }
        }
        return Optional.of(at);
    }
}
