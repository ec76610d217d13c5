class StreamChecker {
    vector<array<int, 26>> nxt;
    vector<bool> ends;
    string typed;

    int newNode() {
        nxt.push_back({});
        ends.push_back(false);
        return nxt.size() - 1;
    }

public:
    StreamChecker(vector<string>& words) {
        newNode();
        for (string w : words) {
            reverse(w.begin(), w.end());
            int at = 0;
            for (char c : w) {
                if (nxt[at][c - 'a'] == 0) {
                    int id = newNode();
                    nxt[at][c - 'a'] = id;
                }
                at = nxt[at][c - 'a'];
            }
            ends[at] = true;
        }
    }

    bool query(char letter) {
        typed.push_back(letter);
        int p = 0;
        for (int i = (int)typed.size() - 1; i >= 0; i--) {
            p = nxt[p][typed[i] - 'a'];
            if (p == 0) return false;
            if (ends[p]) return true;
        }
        return false;
    }
};
