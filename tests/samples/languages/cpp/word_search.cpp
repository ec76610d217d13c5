static const int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        set<pair<int, int>> path;
        function<bool(int, int)> go = [&](int r, int c) {
            if (r < 0 || c < 0 || r >= ssize(board) || c >= ssize(board[0])) return false;
            if (path.contains({r, c}) || board[r][c] != word[path.size()]) return false;
            path.insert({r, c});
            bool ok = path.size() == word.size() || go(r + 1, c) || go(r - 1, c) || go(r, c + 1) || go(r, c - 1);
            path.erase({r, c});
            return ok;
        };
        for (int r : views::iota(0, (int)board.size()))
            for (int c = 0; c < board[0].size(); c++)
                if (go(r, c)) return true;
        return false;
    }
};
