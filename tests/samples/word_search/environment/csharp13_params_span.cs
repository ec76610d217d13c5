// C# 13: a params span, a collection expression and .NET 9's CountBy.
public class Solution {
    static bool Inside(int limit, params ReadOnlySpan<int> values) {
        foreach (int v in values) if (v < 0 || v >= limit) return false;
        return true;
    }
    public bool Exist(char[][] board, string word) {
        var have = board.SelectMany(row => row).CountBy(ch => ch).ToDictionary();
        if (word.CountBy(ch => ch).Any(p => have.GetValueOrDefault(p.Key) < p.Value)) return false;
        int[] turn = [0, 1, 0, -1, 0];
        bool Go(int r, int c, int k) {
            if (!Inside(board.Length, r) || !Inside(board[0].Length, c) || board[r][c] != word[k]) return false;
            if (k == word.Length - 1) return true;
            board[r][c] = '#';
            bool ok = false;
            for (int d = 0; d < 4 && !ok; d++) ok = Go(r + turn[d], c + turn[d + 1], k + 1);
            board[r][c] = word[k];
            return ok;
        }
        for (int r = 0; r < board.Length; r++)
            for (int c = 0; c < board[0].Length; c++)
                if (Go(r, c, 0)) return true;
        return false;
    }
}
