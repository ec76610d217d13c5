// Backtracking from every cell: take its gold, search from it, and then put the gold back.
// Time O(gold cells * 3^gold cells), space O(gold cells).

public class Solution {
    private static readonly (int, int)[] Steps = { (-1, 0), (0, 1), (1, 0), (0, -1) };

    public int GetMaximumGold(int[][] grid) {
        int total = grid.Sum(line => line.Sum()), best = 0;

        // Extend a path that has taken `carried` by stepping on this cell.
        void Dig(int row, int column, int carried) {
            if (row < 0 || row >= grid.Length || column < 0 || column >= grid[0].Length) return;
            var gold = grid[row][column];
            // The follow-up: once one path has taken all the gold, no other can do better.
            if (gold == 0 || best == total) return;
            best = Math.Max(best, carried + gold);
            // Key line: mark the cell as visited, so that this path cannot use it again.
            grid[row][column] = 0;
            foreach (var (down, right) in Steps) Dig(row + down, column + right, carried + gold);
            // Key line: unmark the cell (backtrack), since another path may need it.
            grid[row][column] = gold;
        }

        for (var row = 0; row < grid.Length; row++)
            for (var column = 0; column < grid[0].Length; column++)
                Dig(row, column, 0);
        return best;
    }
}
