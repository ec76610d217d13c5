class Solution {
    private int carried;
    private int record;

    public int getMaximumGold(int[][] grid) {
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                enter(grid, row, col);
            }
        }
        return record;
    }

    private boolean hasGold(int[][] grid, int row, int col) {
        return row >= 0 && row < grid.length && col >= 0 && col < grid[0].length && grid[row][col] != 0;
    }

    private void enter(int[][] grid, int row, int col) {
        if (!hasGold(grid, row, col)) {
            return;
        }
        int here = grid[row][col];
        grid[row][col] = 0;
        carried += here;
        record = Math.max(record, carried);
        enter(grid, row - 1, col);
        enter(grid, row, col + 1);
        enter(grid, row + 1, col);
        enter(grid, row, col - 1);
        carried -= here;
        grid[row][col] = here;
    }
}
