public class Solution {
    HashSet<string> wanted, prefixes;
    IList<IList<int[]>> found = new List<IList<int[]>>();
    List<int[]> path = new();

    void Walk(char[][] b, int r, int c, string before) {
        if (r < 0 || c < 0 || r == b.Length || c == b[0].Length || b[r][c] == '#') return;
        var text = before + b[r][c];
        if (!bug("no_prefix_pruning") && !prefixes.Contains(text)) return;
        b[r][c] = '#';
        path.Add(new[] { r, c });
        if (text.Length > 2 && wanted.Remove(text)) found.Add(path.ToArray());
        for (int i = 0; i < 9; i++) Walk(b, r + i / 3 - 1, c + i % 3 - 1, text);
        path.RemoveAt(before.Length);
        b[r][c] = text[^1];
    }

    public IList<IList<int[]>> WordHunt(char[][] board, string[] words) {
        wanted = words.ToHashSet();
        prefixes = words.SelectMany(word => word.Select((_, n) => word[..(n + 1)])).ToHashSet();
        for (int r = 0; r < board.Length; r++)
            for (int c = 0; c < board[0].Length; c++) Walk(board, r, c, "");
        return found;
    }
}
