class Solution {
    private static final int MOD = 1_000_000_007;
    private int[][] grid;
    private int[][] dp;

    public int countPaths(int[][] grid) {
        this.grid = grid;
        int m = grid.length, n = grid[0].length;
        dp = new int[m][n];
        long sum = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                sum += paths(i, j, 0);
            }
        }
        return (int) (sum % MOD);
    }

    private int paths(int i, int j, int previous) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid[0].length) return 0;
        if (grid[i][j] <= previous) return 0;
        if (dp[i][j] != 0) return dp[i][j];
        int here = grid[i][j];
        long ways = 1;
        ways += paths(i + 1, j, here);
        ways += paths(i - 1, j, here);
        ways += paths(i, j + 1, here);
        ways += paths(i, j - 1, here);
        dp[i][j] = (int) (ways % MOD);
        return dp[i][j];
    }
}
