// Adds up to four residues in an int before reducing; three large ones overflow. Wrong on the arguments (in Python notation): [[200-abs(r-30)-abs(c-30) for c in range(61)] for r in range(61)] . The answer is 456880469.
class Solution {
    static final int MOD = 1_000_000_007;
    int[][] g, memo;
    public int countPaths(int[][] grid) {
        g = grid; memo = new int[g.length][g[0].length];
        long total = 0;
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[0].length; c++) total += go(r, c, Integer.MAX_VALUE);
        return (int) (total % MOD);
    }
    int go(int r, int c, int above) {
        if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] >= above) return 0;
        if (memo[r][c] != 0) return memo[r][c];
        int v = g[r][c];
        return memo[r][c] = (1 + go(r+1, c, v) + go(r-1, c, v) + go(r, c+1, v) + go(r, c-1, v)) % MOD;
    }
}
