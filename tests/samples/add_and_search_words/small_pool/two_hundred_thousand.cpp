int children[200000][26], used;
bool is_end[200000];

class WordDictionary {
    bool matches(int node, const string& word, size_t at) {
        if (at == word.size()) return is_end[node];
        if (word[at] != '.') {
            int child = children[node][word[at] - 'a'];
            return child && matches(child, word, at + 1);
        }
        for (int child : children[node])
            if (child && matches(child, word, at + 1)) return true;
        return false;
    }

public:
    WordDictionary() {
        memset(children, 0, sizeof children[0] * used);
        memset(is_end, 0, used);
        used = 1;
    }

    void addWord(string word) {
        int node = 0;
        for (char letter : word) {
            if (!children[node][letter - 'a']) children[node][letter - 'a'] = used++;
            node = children[node][letter - 'a'];
        }
        is_end[node] = true;
    }

    bool search(string word) { return matches(0, word, 0); }
};
