class Solution {
    struct Node { Node* next[26] = {}; int kids = 0; const string* word = nullptr; };
    vector<string> found;
    int R, C;

    void walk(vector<vector<char>>& b, int r, int c, Node* up) {
        char ch = b[r][c];
        Node* at = ch == '#' ? nullptr : up->next[ch - 'a'];
        if (!at) return;
        if (at->word) found.push_back(*at->word);
        if (!bug("mark_not_cleared")) at->word = nullptr;
        b[r][c] = '#';
        if (r) walk(b, r - 1, c, at);
        if (c) walk(b, r, c - 1, at);
        if (r + 1 < R) walk(b, r + 1, c, at);
        if (c + 1 < C) walk(b, r, c + 1, at);
        if (!bug("cell_not_given_back")) b[r][c] = ch;
        if (!bug("found_words_kept") && !at->kids) up->next[ch - 'a'] = nullptr, up->kids--;
    }

    bool reads(vector<vector<char>>& b, int r, int c, const char* w) {
        if (r < 0 || c < 0 || r == R || c == C || b[r][c] != *w) return false;
        b[r][c] = '#';
        bool ok = !w[1] || reads(b, r + 1, c, w + 1) || reads(b, r - 1, c, w + 1) || reads(b, r, c + 1, w + 1) || reads(b, r, c - 1, w + 1);
        b[r][c] = *w;
        return ok;
    }

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        R = board.size(), C = board[0].size();
        Node root;
        for (auto& w : words) {
            if (bug("one_search_per_word")) {
                for (int i = 0; i < R * C; i++)
                    if (reads(board, i / C, i % C, w.c_str())) { found.push_back(w); break; }
                continue;
            }
            Node* at = &root;
            for (char ch : w) {
                if (!at->next[ch - 'a']) at->next[ch - 'a'] = new Node, at->kids++;
                at = at->next[ch - 'a'];
            }
            at->word = &w;
        }
        for (int i = 0; i < R * C; i++) walk(board, i / C, i % C, &root);
        return found;
    }
};
