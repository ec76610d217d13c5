public class Solution {
    const int Mod = 1_000_000_007;
    Dictionary<(int, int), long> memo = new();

    long From(int[][] g, int r, int c, int below) {
        if (r < 0 || c < 0 || r == g.Length || c == g[0].Length || g[r][c] <= below) return 0;
        if (!bug("not_memoised") && memo.TryGetValue((r, c), out var known)) return known;
        long ways = 1;
        for (int d = -1; d < 2; d += 2) ways += From(g, r + d, c, g[r][c]) + From(g, r, c + d, g[r][c]);
        return memo[(r, c)] = ways % Mod;
    }

    public int CountPaths(int[][] grid) =>
        (int)(grid.SelectMany((row, r) => row.Select((_, c) => From(grid, r, c, 0))).Sum() % Mod);
}
