// Backtracking: make the cell a wall, count the paths from it, and then open it again.
// Time O(3^cells), space O(cells).

public class Solution {
    private const int Wall = -1, Empty = 0, Start = 1, End = 2;
    private static readonly (int, int)[] Steps = { (-1, 0), (0, 1), (1, 0), (0, -1) };

    public int UniquePathsIII(int[][] grid) {
        int startRow = 0, startColumn = 0, empty = 0;
        for (int row = 0; row < grid.Length; row++) {
            for (int column = 0; column < grid[0].Length; column++) {
                if (grid[row][column] == Empty) empty++;
                if (grid[row][column] == Start) {
                    startRow = row;
                    startColumn = column;
                }
            }
        }
        return Count(grid, startRow, startColumn, empty + 1);
    }

    // The paths from this cell that reach the end in exactly this many steps.
    private int Count(int[][] grid, int row, int column, int stepsLeft) {
        if (row < 0 || row >= grid.Length || column < 0 || column >= grid[0].Length) return 0;
        int here = grid[row][column];
        if (here == Wall) return 0;
        // Key line: a path counts only if it has visited every empty cell.
        if (here == End) return stepsLeft == 0 ? 1 : 0;
        grid[row][column] = Wall;
        int paths = 0;
        foreach (var (down, right) in Steps)
            paths += Count(grid, row + down, column + right, stepsLeft - 1);
        // Key line: unmark the cell (backtrack), since another path may need it.
        grid[row][column] = here;
        return paths;
    }
}
