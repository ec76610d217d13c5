class Solution {
    int[][] spoiledAt;

    void spread(int[][] grid, int r, int c, int minute) {
        if (r < 0 || c < 0 || r == grid.length || c == grid[0].length) return;
        if (grid[r][c] == 0 || spoiledAt[r][c] <= minute) return;
        spoiledAt[r][c] = minute;
        spread(grid, r + 1, c, minute + 1);
        spread(grid, r - 1, c, minute + 1);
        spread(grid, r, c + 1, minute + 1);
        spread(grid, r, c - 1, minute + 1);
    }

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length, last = 0;
        spoiledAt = new int[rows][cols];
        for (int[] row : spoiledAt) Arrays.fill(row, Integer.MAX_VALUE);
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == 2) spread(grid, r, c, 0);
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == 1) last = Math.max(last, spoiledAt[r][c]);
        return last == Integer.MAX_VALUE ? -1 : last;
    }
}
