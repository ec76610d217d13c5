// Backtracking: mark a cell as visited, search from it, and then unmark it.
// Time O(cells * 3^letters), space O(letters).

public class Solution {
    private static readonly (int, int)[] Steps = { (-1, 0), (0, 1), (1, 0), (0, -1) };

    public bool Exist(char[][] board, string word) {
        // Whether the word, from this place on, can be read along a path that starts at this cell.
        bool Search(int row, int column, int place) {
            if (row < 0 || row >= board.Length) return false;
            if (column < 0 || column >= board[0].Length) return false;
            if (board[row][column] != word[place]) return false;
            if (place == word.Length - 1) return true;
            // Key line: mark the cell as visited, so that this path cannot use it again.
            board[row][column] = '#';
            var found = false;
            foreach (var (down, right) in Steps)
                found = found || Search(row + down, column + right, place + 1);
            // Key line: unmark the cell (backtrack), since another path may need it.
            board[row][column] = word[place];
            return found;
        }

        for (var row = 0; row < board.Length; row++)
            for (var column = 0; column < board[0].Length; column++)
                if (Search(row, column, 0)) return true;
        return false;
    }
}
