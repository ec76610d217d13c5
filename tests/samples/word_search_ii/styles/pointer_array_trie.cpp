struct Node {
    Node* child[26] = {};
    int kids = 0;
    int index = -1;
};

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Node* root = new Node();
        for (int w = 0; w < (int)words.size(); w++) {
            Node* cur = root;
            for (char ch : words[w]) {
                if (!cur->child[ch - 'a']) {
                    cur->child[ch - 'a'] = new Node();
                    cur->kids++;
                }
                cur = cur->child[ch - 'a'];
            }
            cur->index = w;
        }
        vector<string> res;
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) {
                dfs(board, words, r, c, root, res);
            }
        }
        return res;
    }

private:
    void dfs(vector<vector<char>>& board, vector<string>& words, int r, int c, Node* parent, vector<string>& res) {
        char ch = board[r][c];
        if (ch == '#' || !parent->child[ch - 'a']) return;
        Node* node = parent->child[ch - 'a'];
        if (node->index >= 0) {
            res.push_back(words[node->index]);
            node->index = -1;
        }
        board[r][c] = '#';
        if (r > 0) dfs(board, words, r - 1, c, node, res);
        if (c > 0) dfs(board, words, r, c - 1, node, res);
        if (r + 1 < (int)board.size()) dfs(board, words, r + 1, c, node, res);
        if (c + 1 < (int)board[0].size()) dfs(board, words, r, c + 1, node, res);
        board[r][c] = ch;
        if (node->kids == 0) {
            parent->child[ch - 'a'] = nullptr;
            parent->kids--;
        }
    }
};
