class Trie {
    Trie* next[26] = {};
    bool isEnd = false;

    Trie* walk(const string& text) {
        Trie* node = this;
        for (char c : text) {
            node = node->next[c - 'a'];
            if (node == nullptr) return nullptr;
        }
        return node;
    }

public:
    Trie() {}

    void insert(string word) {
        Trie* node = this;
        for (char c : word) {
            int i = c - 'a';
            if (node->next[i] == nullptr) {
                node->next[i] = new Trie();
            }
            node = node->next[i];
            node->isEnd = true;
        }
    }

    bool search(string word) {
        Trie* node = walk(word);
        return node != nullptr && node->isEnd;
    }

    bool startsWith(string prefix) {
        return walk(prefix) != nullptr;
    }
};
