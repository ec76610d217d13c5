class Solution {
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    void mark(char[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r == grid.length || c == grid[0].length || grid[r][c] != '1') return;
        grid[r][c] = '#';
        for (int[] step : STEPS) mark(grid, r + step[0], c + step[1]);
    }

    public int numIslands(char[][] grid) {
        int count = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++)
                if (grid[r][c] == '1') {
                    count++;
                    mark(grid, r, c);
                }
        for (char[] row : grid)
            for (int c = 0; c < row.length; c++)
                if (row[c] == '#') row[c] = '1';
        return count;
    }
}
