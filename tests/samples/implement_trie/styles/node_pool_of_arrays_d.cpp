class Trie {
    struct Node {
        int child[26] = {};
        bool word = false;
    };
    vector<Node> pool;

    int find(const string& s) {
        int at = 0;
        for (char c : s) {
            at = pool[at].child[c - 'a'];
            if (at == 0) return -1;
        }
        return at;
    }

public:
    Trie() {
        pool.emplace_back();
    }

    void insert(string word) {
        int cur = 0;
        for (size_t i = 0; i < word.size(); i++) {
            int k = word[i] - 'a';
            if (pool[cur].child[k] == 0) {
                pool.emplace_back();
                pool[cur].child[k] = pool.size() - 1;
            }
            cur = pool[cur].child[k];
        }
        pool[cur].word = true;
    }

    bool search(string word) {
        int node = find(word);
        return node != -1 && pool[node].word;
    }

    bool startsWith(string prefix) {
        return find(prefix) != -1;
    }
};
