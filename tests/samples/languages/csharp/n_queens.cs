public class Solution {
    public IList<IList<string>> SolveNQueens(int n) {
        var boards = new List<IList<string>>();
        var queens = new int[n];
        void Place(int r) {
            if (r == n) {
                boards.Add(queens.Select(c => new string('.', c) + "Q" + new string('.', n - c - 1)).ToArray());
                return;
            }
            for (int c = 0; c < n; c++) {
                if (Enumerable.Range(0, r).Any(i => queens[i] == c || Math.Abs(queens[i] - c) == r - i)) continue;
                queens[r] = c;
                Place(r + 1);
            }
        }
        Place(0);
        return boards.ToArray();
    }
}
