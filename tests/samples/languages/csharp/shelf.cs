public class Shelf(int room, string name) {
    readonly List<int> kept = new();
    readonly SortedSet<string> seen = new();

    public void Put(int key, string[] words) {
        seen.UnionWith(words);
        if (kept.Count < room) kept.Add(key);
    }
    public void Clear() => kept.Clear();
    public IList<int> Keys() => kept;
    public ISet<string> Words() => seen;
    public IList<bool> Flip(bool[] flags) => flags.Select(flag => !flag).ToList();
    public char Pick(string text, int at, bool wanted, char other) => wanted ? text[at] : other;
    public int[][] Ragged(int[][] rows) => Enumerable.Reverse(rows).ToArray();
    public int[] Turn(int[] cell) => [cell[1], cell[0]];
    public int Count(int[][] cells) => cells.Length;
    public string Label() => name;
}

public class Log(int first, int second) {
    readonly int[] last = [first, second];

    public int[] Push(int number) { (last[0], last[1]) = (last[1], number); return last; }
}
