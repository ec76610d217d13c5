// Backtracking from every cell: take its gold, search from it, and then put the gold back.
// Time O(gold cells * 3^gold cells), space O(gold cells).

class Solution {
    static constexpr int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    int total, best;

    // Extend a path that has taken `carried` by stepping on this cell.
    void dig(vector<vector<int>>& grid, int row, int column, int carried) {
        int rows = grid.size(), columns = grid[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        int gold = grid[row][column];
        // The follow-up: once one path has taken all the gold, no other can do better.
        if (gold == 0 || best == total) return;
        best = max(best, carried + gold);
        // Key line: mark the cell as visited, so that this path cannot use it again.
        grid[row][column] = 0;
        for (auto [down, right] : STEPS) dig(grid, row + down, column + right, carried + gold);
        // Key line: unmark the cell (backtrack), since another path may need it.
        grid[row][column] = gold;
    }

public:
    int getMaximumGold(vector<vector<int>>& grid) {
        total = best = 0;
        for (const auto& line : grid)
            for (int gold : line) total += gold;
        for (int row = 0; row < (int)grid.size(); row++)
            for (int column = 0; column < (int)grid[0].size(); column++)
                dig(grid, row, column, 0);
        return best;
    }
};
