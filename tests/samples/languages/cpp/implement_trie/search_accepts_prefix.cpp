class Trie {
public:
    map<char, Trie*> edges;
    bool last;

    Trie() : last(false) {}

    void insert(string word) {
        Trie* t = this;
        for (int i = 0; i < word.size(); i++) {
            if (t->edges.find(word[i]) == t->edges.end()) {
                t->edges[word[i]] = new Trie();
            }
            t = t->edges[word[i]];
        }
        t->last = true;
    }

    bool search(string word) {
        Trie* t = this;
        for (int i = 0; i < word.size(); i++) {
            auto it = t->edges.find(word[i]);
            if (it == t->edges.end()) return false;
            t = it->second;
        }
        return true;
    }

    bool startsWith(string prefix) {
        Trie* t = this;
        for (int i = 0; i < prefix.size(); i++) {
            auto it = t->edges.find(prefix[i]);
            if (it == t->edges.end()) return false;
            t = it->second;
        }
        return true;
    }
};
