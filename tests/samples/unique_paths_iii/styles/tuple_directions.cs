public class Solution {
    private static readonly (int, int)[] Moves = { (1, 0), (0, 1), (-1, 0), (0, -1) };

    public int UniquePathsIII(int[][] grid) {
        int open = 0;
        (int Row, int Col) start = (0, 0);
        for (int r = 0; r < grid.Length; r++) {
            for (int c = 0; c < grid[r].Length; c++) {
                if (grid[r][c] != -1) open++;
                if (grid[r][c] == 1) start = (r, c);
            }
        }
        var path = new HashSet<(int, int)>();
        return Count(grid, start.Row, start.Col, path, open);
    }

    private int Count(int[][] grid, int r, int c, HashSet<(int, int)> path, int open) {
        if (r < 0 || c < 0 || r >= grid.Length || c >= grid[0].Length) return 0;
        if (grid[r][c] == -1 || path.Contains((r, c))) return 0;
        if (grid[r][c] == 2) {
            return path.Count + 1 == open ? 1 : 0;
        }
        path.Add((r, c));
        int ways = 0;
        foreach (var (dr, dc) in Moves) {
            ways += Count(grid, r + dr, c + dc, path, open);
        }
        path.Remove((r, c));
        return ways;
    }
}
