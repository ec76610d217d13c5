class Solution {
    private static final int MOD = 1_000_000_007;
    private final int[] dx = {1, -1, 0, 0};
    private final int[] dy = {0, 0, 1, -1};

    public int countPaths(int[][] grid) {
        int m = grid.length;
        int n = grid[0].length;
        int[][] memo = new int[m][n];
        long total = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                total += pathsFrom(grid, memo, i, j);
            }
        }
        return (int) (total % MOD);
    }

    private int pathsFrom(int[][] grid, int[][] memo, int x, int y) {
        if (memo[x][y] != 0) {
            return memo[x][y];
        }
        long ways = 1;
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k];
            int ny = y + dy[k];
            if (nx >= 0 && nx < grid.length && ny >= 0 && ny < grid[0].length && grid[nx][ny] > grid[x][y]) {
                ways += pathsFrom(grid, memo, nx, ny);
            }
        }
        memo[x][y] = (int) (ways % MOD);
        return memo[x][y];
    }
}
