class Solution {
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    void mark(char[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r == grid.length || c == grid[0].length || grid[r][c] != '1') return;
        grid[r][c] = '#';
        for (int[] step : STEPS) mark(grid, r + step[0], c + step[1]);
    }

    void spread(char[][] grid, int row, int col) {
        Queue<int[]> waiting = new ArrayDeque<>(List.of(new int[] {row, col}));
        while (!waiting.isEmpty()) {
            int[] cell = waiting.poll();
            grid[cell[0]][cell[1]] = '#';
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r >= 0 && c >= 0 && r < grid.length && c < grid[0].length && grid[r][c] == '1')
                    waiting.add(new int[] {r, c});
            }
        }
    }

    public int numIslands(char[][] grid) {
        int count = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++)
                if (grid[r][c] == '1') {
                    count++;
                    if (bug("marked_when_popped")) spread(grid, r, c);
                    else mark(grid, r, c);
                }
        for (char[] row : grid)
            for (int c = 0; c < row.length; c++)
                if (row[c] == '#') row[c] = '1';
        return count;
    }
}
