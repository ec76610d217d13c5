// Backtracking: make the cell a wall, count the paths from it, and then open it again.
// Time O(3^cells), space O(cells).

class Solution {
    private static final int WALL = -1, EMPTY = 0, START = 1, END = 2;
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public int uniquePathsIII(int[][] grid) {
        int startRow = 0, startColumn = 0, empty = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[0].length; column++) {
                if (grid[row][column] == EMPTY) empty++;
                if (grid[row][column] == START) {
                    startRow = row;
                    startColumn = column;
                }
            }
        }
        return count(grid, startRow, startColumn, empty + 1);
    }

    // The paths from this cell that reach the end in exactly this many steps.
    private int count(int[][] grid, int row, int column, int stepsLeft) {
        if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return 0;
        int here = grid[row][column];
        if (here == WALL) return 0;
        // Key line: a path counts only if it has visited every empty cell.
        if (here == END) return stepsLeft == 0 ? 1 : 0;
        grid[row][column] = WALL;
        int paths = 0;
        for (int[] step : STEPS)
            paths += count(grid, row + step[0], column + step[1], stepsLeft - 1);
        // Key line: unmark the cell (backtrack), since another path may need it.
        grid[row][column] = here;
        return paths;
    }
}
