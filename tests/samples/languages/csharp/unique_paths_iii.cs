using System.Linq;

namespace Katas.Grids;

public class Solution {
    public int UniquePathsIII(int[][] grid) {
        var flat = grid.SelectMany(row => row).ToList();
        return Walk(grid, flat.IndexOf(1) / grid[0].Length, flat.IndexOf(1) % grid[0].Length, flat.Count(v => v >= 0));
    }

    int Walk(int[][] g, int r, int c, int left) {
        if (r < 0 || c < 0 || r == g.Length || c == g[0].Length || g[r][c] < 0) return 0;
        if (g[r][c] == 2) return left == 1 ? 1 : 0;
        (var was, g[r][c]) = (g[r][c], -1);
        var ways = new[] { -1, 1 }.Sum(d => Walk(g, r + d, c, left - 1) + Walk(g, r, c + d, left - 1));
        g[r][c] = was;
        return ways;
    }
}
