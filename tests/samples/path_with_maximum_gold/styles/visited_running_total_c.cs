public class Solution {
    private int best;
    private readonly int[] dr = { -1, 1, 0, 0 };
    private readonly int[] dc = { 0, 0, -1, 1 };

    public int GetMaximumGold(int[][] grid) {
        best = 0;
        var visited = new bool[grid.Length, grid[0].Length];
        for (int i = 0; i < grid.Length; i++) {
            for (int j = 0; j < grid[0].Length; j++) {
                if (grid[i][j] != 0) Dig(grid, visited, i, j, 0);
            }
        }
        return best;
    }

    private void Dig(int[][] grid, bool[,] visited, int r, int c, int sum) {
        visited[r, c] = true;
        sum += grid[r][c];
        best = Math.Max(best, sum);
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr >= grid.Length || nc >= grid[0].Length) continue;
            if (visited[nr, nc] || grid[nr][nc] == 0) continue;
            Dig(grid, visited, nr, nc, sum);
        }
        visited[r, c] = false;
    }
}
