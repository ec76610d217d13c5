class Solution {
    public int getMaximumGold(int[][] g) {
        int best = 0;
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[0].length; c++) best = Math.max(best, dig(g, r, c));
        return best;
    }

    int dig(int[][] g, int r, int c) {
        if (r < 0 || c < 0 || r == g.length || c == g[0].length || g[r][c] == 0) return 0;
        int gold = g[r][c];
        g[r][c] = 0;
        int more = Collections.max(List.of(dig(g, r + 1, c), dig(g, r - 1, c), dig(g, r, c + 1), dig(g, r, c - 1)));
        g[r][c] = gold;
        return gold + more;
    }
}
