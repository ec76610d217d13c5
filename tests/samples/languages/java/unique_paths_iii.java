package com.example.katas;

import java.util.Arrays;

public final class UniquePaths {
    public int uniquePathsIII(int[][] grid) {
        int[] flat = Arrays.stream(grid).flatMapToInt(Arrays::stream).toArray();
        int start = 0;
        while (flat[start] != 1) start++;
        return walk(grid, start / grid[0].length, start % grid[0].length, Arrays.stream(flat).filter(v -> v >= 0).count());
    }

    int walk(int[][] g, int r, int c, long left) {
        if (r < 0 || c < 0 || r == g.length || c == g[0].length || g[r][c] < 0) return 0;
        if (g[r][c] == 2) return left == 1 ? 1 : 0;
        int was = g[r][c], ways = 0;
        g[r][c] = -1;
        for (int d = -1; d <= 1; d += 2) ways += walk(g, r + d, c, left - 1) + walk(g, r, c + d, left - 1);
        g[r][c] = was;
        return ways;
    }
}
