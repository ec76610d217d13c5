public class Solution {
    private int target;
    private bool[,] seen;

    public int UniquePathsIII(int[][] grid) {
        int startRow = 0, startCol = 0;
        target = 0;
        seen = new bool[grid.Length, grid[0].Length];
        for (int r = 0; r < grid.Length; r++) {
            for (int c = 0; c < grid[r].Length; c++) {
                if (grid[r][c] != -1) target++;
                if (grid[r][c] == 1) {
                    startRow = r;
                    startCol = c;
                }
            }
        }
        return Walk(grid, startRow, startCol, 1);
    }

    private int Walk(int[][] grid, int row, int col, int length) {
        if (row < 0 || col < 0 || row >= grid.Length || col >= grid[0].Length) return 0;
        if (grid[row][col] == -1 || seen[row, col]) return 0;
        if (grid[row][col] == 2) return length == target ? 1 : 0;
        seen[row, col] = true;
        int paths = 0;
        foreach (var (dr, dc) in new[] { (0, 1), (1, 0), (0, -1), (-1, 0) }) {
            paths += Walk(grid, row + dr, col + dc, length + 1);
        }
        seen[row, col] = false;
        return paths;
    }
}
