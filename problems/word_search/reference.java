// Backtracking: mark a cell as visited, search from it, and then unmark it.
// Time O(cells * 3^letters), space O(letters).

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public boolean exist(char[][] board, String word) {
        for (int row = 0; row < board.length; row++)
            for (int column = 0; column < board[0].length; column++)
                if (search(board, word, row, column, 0)) return true;
        return false;
    }

    // Whether the word, from this place on, can be read along a path that starts at this cell.
    private boolean search(char[][] board, String word, int row, int column, int place) {
        if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
        if (board[row][column] != word.charAt(place)) return false;
        if (place == word.length() - 1) return true;
        // Key line: mark the cell as visited, so that this path cannot use it again.
        board[row][column] = '#';
        boolean found = false;
        for (int[] step : STEPS)
            found = found || search(board, word, row + step[0], column + step[1], place + 1);
        // Key line: unmark the cell (backtrack), since another path may need it.
        board[row][column] = word.charAt(place);
        return found;
    }
}
