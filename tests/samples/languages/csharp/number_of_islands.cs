public class Solution {
    void Visit(char[][] grid, bool[,] seen, int r, int c) {
        if (r < 0 || c < 0 || r == grid.Length || c == grid[0].Length) return;
        if (grid[r][c] == '0' || seen[r, c]) return;
        seen[r, c] = true;
        Visit(grid, seen, r, c + 1);
        Visit(grid, seen, r, c - 1);
        Visit(grid, seen, r + 1, c);
        Visit(grid, seen, r - 1, c);
    }

    void Spread(char[][] grid, bool[,] seen, int row, int col) {
        var waiting = new Queue<(int, int)>(new[] { (row, col) });
        while (waiting.Count > 0) {
            var (r, c) = waiting.Dequeue();
            seen[r, c] = true;
            foreach (var (y, x) in new[] { (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1) })
                if (y >= 0 && x >= 0 && y < grid.Length && x < grid[0].Length && grid[y][x] == '1' && !seen[y, x])
                    waiting.Enqueue((y, x));
        }
    }

    public int NumIslands(char[][] grid) {
        var seen = new bool[grid.Length, grid[0].Length];
        int count = 0;
        for (int r = 0; r < grid.Length; r++)
            for (int c = 0; c < grid[0].Length; c++) {
                if (grid[r][c] == '0' || seen[r, c]) continue;
                count++;
                if (bug("marked_when_popped")) Spread(grid, seen, r, c);
                else Visit(grid, seen, r, c);
            }
        return count;
    }
}
