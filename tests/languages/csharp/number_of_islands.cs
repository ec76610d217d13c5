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

    public int NumIslands(char[][] grid) {
        var seen = new bool[grid.Length, grid[0].Length];
        int count = 0;
        for (int r = 0; r < grid.Length; r++)
            for (int c = 0; c < grid[0].Length; c++) {
                if (grid[r][c] == '0' || seen[r, c]) continue;
                count++;
                Visit(grid, seen, r, c);
            }
        return count;
    }
}
