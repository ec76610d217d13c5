class Trie {
    struct Node { Node* next[26] = {}; bool end = false; } root;
    vector<string> all;

    Node* walk(const string& text) {
        Node* at = &root;
        for (char ch : text)
            if (!(at = at->next[ch - 'a'])) break;
        return at;
    }

public:
    Trie() {}

    void insert(string word) {
        if (bug("words_scanned")) { all.push_back(word); return; }
        Node* at = &root;
        for (char ch : word) {
            if (!at->next[ch - 'a']) at->next[ch - 'a'] = new Node;
            at = at->next[ch - 'a'];
        }
        at->end = true;
    }

    bool search(string word) {
        if (bug("words_scanned")) return find(all.begin(), all.end(), word) != all.end();
        Node* at = walk(word);
        return at && at->end;
    }

    bool startsWith(string prefix) {
        if (bug("words_scanned")) {
            for (const string& w : all) if (w.starts_with(prefix)) return true;
            return false;
        }
        return walk(prefix) != nullptr;
    }
};

/**
 * The class is used like this:
 * Trie* trie = new Trie();
 * trie->insert(word);
 * bool stored = trie->search(word);
 * bool begun = trie->startsWith(prefix);
 */
