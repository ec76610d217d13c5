public class Solution
{
    private readonly int[] steps = { 0, 1, 0, -1, 0 };

    public int GetMaximumGold(int[][] grid)
    {
        var best = 0;
        for (var row = 0; row < grid.Length; row++)
        {
            for (var col = 0; col < grid[row].Length; col++)
            {
                best = Math.Max(best, Mine(grid, row, col));
            }
        }
        return best;
    }

    private int Mine(int[][] grid, int row, int col)
    {
        if (row < 0 || row >= grid.Length || col < 0 || col >= grid[0].Length) return 0;
        if (grid[row][col] <= 0) return 0;

        grid[row][col] *= -1; // negative means on the current path
        var onward = 0;
        for (var k = 0; k < 4; k++)
        {
            onward = Math.Max(onward, Mine(grid, row + steps[k], col + steps[k + 1]));
        }
        grid[row][col] *= -1;
        return grid[row][col] + onward;
    }
}
