public class Solution {
    public bool Exist(char[][] board, string word) {
        var path = new HashSet<(int, int)>();
        bool Go(int r, int c) {
            if (r < 0 || c < 0 || r == board.Length || c == board[0].Length || board[r][c] != word[path.Count] || !path.Add((r, c))) return false;
            var ok = path.Count == word.Length || Go(r + 1, c) || Go(r - 1, c) || Go(r, c + 1) || Go(r, c - 1);
            path.Remove((r, c));
            return ok;
        }
        return Enumerable.Range(0, board.Length).Any(r => Enumerable.Range(0, board[0].Length).Any(c => Go(r, c)));
    }
}
