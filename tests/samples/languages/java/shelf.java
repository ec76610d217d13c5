class Shelf {
    private final int room;
    private final String name;
    private final List<Integer> kept = new ArrayList<>();
    private final Set<String> seen = new TreeSet<>();

    public Shelf(int room, String name) { this.room = room; this.name = name; }
    public void put(int key, String[] words) {
        seen.addAll(Arrays.asList(words));
        if (kept.size() < room) kept.add(key);
    }
    public void clear() { kept.clear(); }
    public List<Integer> keys() { return kept; }
    public Set<String> words() { return seen; }
    public boolean[] flip(boolean[] flags) {
        for (int i = 0; i < flags.length; i++) flags[i] = !flags[i];
        return flags;
    }
    public char pick(String text, int at, boolean wanted, char other) { return wanted ? text.charAt(at) : other; }
    public List<int[]> ragged(int[][] rows) {
        List<int[]> turned = Arrays.asList(rows);
        Collections.reverse(turned);
        return turned;
    }
    public int[] turn(int[] cell) { return new int[] {cell[1], cell[0]}; }
    public int count(int[][] cells) { return cells.length; }
    public String label() { return name; }
}

class Log {
    private final int[] last;

    public Log(int first, int second) { last = new int[] {first, second}; }
    public int[] push(int number) { last[0] = last[1]; last[1] = number; return last; }
}
