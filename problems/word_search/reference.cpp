// Backtracking: mark a cell as visited, search from it, and then unmark it.
// Time O(cells * 3^letters), space O(letters).

class Solution {
    static constexpr int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    // Whether the word, from this place on, can be read along a path that starts at this cell.
    bool search(vector<vector<char>>& board, const string& word, int row, int column, int place) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
        if (board[row][column] != word[place]) return false;
        if (place == (int)word.size() - 1) return true;
        // Key line: mark the cell as visited, so that this path cannot use it again.
        board[row][column] = '#';
        bool found = false;
        for (auto [down, right] : STEPS)
            found = found || search(board, word, row + down, column + right, place + 1);
        // Key line: unmark the cell (backtrack), since another path may need it.
        board[row][column] = word[place];
        return found;
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        for (int row = 0; row < (int)board.size(); row++)
            for (int column = 0; column < (int)board[0].size(); column++)
                if (search(board, word, row, column, 0)) return true;
        return false;
    }
};
