struct Node {
    Node* next[26] = {};
    int kids = 0;
    string word;
};

class Solution {
    vector<string> ans;
    int m, n;

    void dfs(vector<vector<char>>& b, int i, int j, Node* parent) {
        if (i < 0 || j < 0 || i >= m || j >= n) return;
        char c = b[i][j];
        if (c == '#' || !parent->next[c - 'a']) return;
        Node* cur = parent->next[c - 'a'];
        if (!cur->word.empty()) {
            ans.push_back(cur->word);
            cur->word.clear();
        }
        b[i][j] = '#';
        dfs(b, i + 1, j, cur);
        dfs(b, i - 1, j, cur);
        dfs(b, i, j + 1, cur);
        dfs(b, i, j - 1, cur);
        b[i][j] = c;
        if (cur->kids == 0) {
            parent->next[c - 'a'] = nullptr;
            parent->kids--;
        }
    }

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Node* root = new Node();
        for (auto& w : words) {
            Node* p = root;
            for (char ch : w) {
                if (!p->next[ch - 'a']) {
                    p->next[ch - 'a'] = new Node();
                    p->kids++;
                }
                p = p->next[ch - 'a'];
            }
            p->word = w;
        }
        m = board.size();
        n = board[0].size();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                dfs(board, i, j, root);
        return ans;
    }
};
