class Solution {
    unordered_set<string> wanted, prefixes;
    vector<vector<vector<int>>> found;
    vector<vector<int>> path;

    void walk(vector<vector<char>>& b, int r, int c, string text) {
        if (r < 0 || c < 0 || r == b.size() || c == b[0].size() || !b[r][c]) return;
        text += b[r][c];
        if (!bug("no_prefix_pruning") && !prefixes.count(text)) return;
        b[r][c] = 0;
        path.push_back({r, c});
        if (text.size() > 2 && wanted.erase(text)) found.push_back(path);
        for (int i = 0; i < 9; i++) walk(b, r + i / 3 - 1, c + i % 3 - 1, text);
        path.pop_back();
        b[r][c] = text.back();
    }

public:
    vector<vector<vector<int>>> wordHunt(vector<vector<char>>& board, vector<string>& words) {
        for (auto& word : words) {
            wanted.insert(word);
            for (int n = 1; n <= word.size(); n++) prefixes.insert(word.substr(0, n));
        }
        for (int r = 0; r < board.size(); r++)
            for (int c = 0; c < board[0].size(); c++) walk(board, r, c, "");
        return found;
    }
};
