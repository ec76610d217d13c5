public class Solution {
    public int OrangesRotting(int[][] grid) {
        var fresh = new HashSet<(int, int)>();
        var rotten = new Queue<(int, int)>();
        for (int r = 0; r < grid.Length; r++)
            for (int c = 0; c < grid[r].Length; c++) {
                if (grid[r][c] == 1) fresh.Add((r, c));
                if (grid[r][c] == 2) rotten.Enqueue((r, c));
            }
        int minutes = 0;
        for (; fresh.Count > 0 && rotten.Count > 0; minutes++)
            for (int left = rotten.Count; left > 0; left--) {
                var (r, c) = rotten.Dequeue();
                foreach (var next in new[] { (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1) })
                    if (fresh.Remove(next)) rotten.Enqueue(next);
            }
        return fresh.Count == 0 ? minutes : -1;
    }
}
