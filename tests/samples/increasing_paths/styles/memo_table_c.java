class Solution {
    private static final int MOD = 1_000_000_007;
    private static final int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    private int[][] memo;

    public int countPaths(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        memo = new int[m][n];
        long total = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                total += dfs(grid, i, j, 0);
            }
        }
        return (int) (total % MOD);
    }

    private int dfs(int[][] grid, int i, int j, int prev) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid[0].length) return 0;
        if (grid[i][j] <= prev) return 0;
        if (memo[i][j] != 0) return memo[i][j];
        int ways = 1;
        for (int[] d : DIRS) {
            ways = (ways + dfs(grid, i + d[0], j + d[1], grid[i][j])) % MOD;
        }
        memo[i][j] = ways;
        return ways;
    }
}
