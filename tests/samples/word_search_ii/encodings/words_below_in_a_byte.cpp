// Counts the words below a node in 8 bits, so exactly 256 looks exhausted. Wrong on the arguments (in Python notation): [["a","a","a"]], ["a" + chr(97+i//26) + chr(97+i%26) for i in range(256)] .
class Solution {
    struct Node { int next[26] = {}; int word = -1; uint8_t left = 0; };
    vector<Node> t;
    vector<string> out;
    int go(vector<vector<char>>& b, vector<string>& words, int r, int c, int up) {
        if (r < 0 || c < 0 || r >= (int)b.size() || c >= (int)b[0].size() || b[r][c] == '#') return 0;
        char ch = b[r][c];
        int n = t[up].next[ch - 'a'], found = 0;
        if (!n || !t[n].left) return 0;
        if (t[n].word >= 0) { out.push_back(words[t[n].word]); t[n].word = -1; found++; }
        b[r][c] = '#';
        found += go(b, words, r+1, c, n); found += go(b, words, r-1, c, n);
        found += go(b, words, r, c+1, n); found += go(b, words, r, c-1, n);
        b[r][c] = ch;
        t[n].left -= found;
        return found;
    }
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        t.assign(1, Node()); out.clear();
        for (int i = 0; i < (int)words.size(); i++) {
            int n = 0;
            for (char ch : words[i]) {
                if (!t[n].next[ch - 'a']) { t[n].next[ch - 'a'] = t.size(); t.emplace_back(); }
                n = t[n].next[ch - 'a'];
                t[n].left++;
            }
            t[n].word = i;
        }
        for (int r = 0; r < (int)board.size(); r++)
            for (int c = 0; c < (int)board[0].size(); c++) go(board, words, r, c, 0);
        return out;
    }
};
