Console.WriteLine(GetMaximumGold([[1, 2], [0, 3]]));

int GetMaximumGold(int[][] g) => g.SelectMany((row, r) => row.Select((_, c) => Dig(g, r, c))).Max();

int Dig(int[][] g, int r, int c) {
    if (r < 0 || c < 0 || r == g.Length || c == g[0].Length || g[r][c] == 0) return 0;
    (var gold, g[r][c]) = (g[r][c], 0);
    var more = new[] { Dig(g, r + 1, c), Dig(g, r - 1, c), Dig(g, r, c + 1), Dig(g, r, c - 1) }.Max();
    return more + (g[r][c] = gold);
}
