class Solution {
    static final int MOD = 1_000_000_007;
    Map<Integer, Long> memo = new HashMap<>();

    long from(int[][] g, int r, int c, int below) {
        if (r < 0 || c < 0 || r == g.length || c == g[0].length || g[r][c] <= below) return 0;
        if (!bug("not_memoised") && memo.containsKey(r * 1000 + c)) return memo.get(r * 1000 + c);
        long ways = 1;
        for (int d = -1; d < 2; d += 2) ways += from(g, r + d, c, g[r][c]) + from(g, r, c + d, g[r][c]);
        memo.put(r * 1000 + c, ways % MOD);
        return ways % MOD;
    }

    public int countPaths(int[][] grid) {
        long total = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) total += from(grid, r, c, 0);
        return (int) (total % MOD);
    }
}
