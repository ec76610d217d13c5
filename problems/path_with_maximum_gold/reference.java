// Backtracking from every cell: take its gold, search from it, and then put the gold back.
// Time O(gold cells * 3^gold cells), space O(gold cells).

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    private int total, best;

    public int getMaximumGold(int[][] grid) {
        total = best = 0;
        for (int[] line : grid)
            for (int gold : line) total += gold;
        for (int row = 0; row < grid.length; row++)
            for (int column = 0; column < grid[0].length; column++)
                dig(grid, row, column, 0);
        return best;
    }

    // Extend a path that has taken `carried` by stepping on this cell.
    private void dig(int[][] grid, int row, int column, int carried) {
        if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return;
        int gold = grid[row][column];
        // The follow-up: once one path has taken all the gold, no other can do better.
        if (gold == 0 || best == total) return;
        best = Math.max(best, carried + gold);
        // Key line: mark the cell as visited, so that this path cannot use it again.
        grid[row][column] = 0;
        for (int[] step : STEPS) dig(grid, row + step[0], column + step[1], carried + gold);
        // Key line: unmark the cell (backtrack), since another path may need it.
        grid[row][column] = gold;
    }
}
