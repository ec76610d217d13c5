class Solution {
    struct Node {
        Node* next[26] = {};
        bool isWord = false;
    };
    const int dx[8] = {-1, 1, 0, 0, -1, -1, 1, 1};
    const int dy[8] = {0, 0, -1, 1, -1, 1, -1, 1};

    void dfs(vector<vector<char>>& board, int x, int y, Node* node,
             vector<vector<int>>& path, vector<vector<vector<int>>>& out) {
        if (x < 0 || y < 0 || x >= (int)board.size() || y >= (int)board[0].size()) return;
        char c = board[x][y];
        if (c == '.' || !node->next[c - 'a']) return;
        node = node->next[c - 'a'];
        path.push_back({x, y});
        if (node->isWord && path.size() >= 3) {
            out.push_back(path);
            node->isWord = false;
        }
        board[x][y] = '.';
        for (int k = 0; k < 8; k++) {
            dfs(board, x + dx[k], y + dy[k], node, path, out);
        }
        board[x][y] = c;
        path.pop_back();
    }

public:
    vector<vector<vector<int>>> wordHunt(vector<vector<char>>& board, vector<string>& words) {
        Node* root = new Node();
        for (const string& w : words) {
            Node* p = root;
            for (char ch : w) {
                if (!p->next[ch - 'a']) p->next[ch - 'a'] = new Node();
                p = p->next[ch - 'a'];
            }
            p->isWord = true;
        }
        vector<vector<vector<int>>> result;
        vector<vector<int>> path;
        for (int i = 0; i < (int)board.size(); i++)
            for (int j = 0; j < (int)board[0].size(); j++)
                dfs(board, i, j, root, path, result);
        return result;
    }
};
