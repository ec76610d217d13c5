public class Solution {
    private readonly int[] dr = { -1, 1, 0, 0 };
    private readonly int[] dc = { 0, 0, -1, 1 };

    public int GetMaximumGold(int[][] grid) {
        var visited = new bool[grid.Length, grid[0].Length];
        int result = 0;
        for (int r = 0; r < grid.Length; r++) {
            for (int c = 0; c < grid[0].Length; c++) {
                result = Math.Max(result, Mine(grid, visited, r, c));
            }
        }
        return result;
    }

    private int Mine(int[][] grid, bool[,] visited, int r, int c) {
        if (r < 0 || r >= grid.Length || c < 0 || c >= grid[0].Length) {
            return 0;
        }
        if (grid[r][c] == 0 || visited[r, c]) {
            return 0;
        }
        visited[r, c] = true;
        int most = 0;
        for (int d = 0; d < 4; d++) {
            int gain = Mine(grid, visited, r + dr[d], c + dc[d]);
            most = Math.Max(most, gain);
        }
        visited[r, c] = false;
        return most + grid[r][c];
    }
}
