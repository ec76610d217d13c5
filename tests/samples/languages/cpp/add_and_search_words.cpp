class WordDictionary {
    struct Node { Node* next[26] = {}; bool end = false; } root;
    vector<string> all;

    bool match(Node* at, string rest) {
        if (!at || rest.empty()) return at && at->end;
        if (rest[0] != '.') return match(at->next[rest[0] - 'a'], rest.substr(1));
        for (Node* child : at->next) if (child && match(child, rest.substr(1))) return true;
        return false;
    }

public:
    void addWord(string word) {
        if (bug("words_scanned")) { all.push_back(word); return; }
        Node* at = &root;
        for (char ch : word) at = at->next[ch - 'a'] ? at->next[ch - 'a'] : at->next[ch - 'a'] = new Node;
        at->end = true;
    }

    bool search(string word) {
        for (const string& w : all) {
            size_t i = 0;
            while (w.size() == word.size() && i < w.size() && (word[i] == '.' || word[i] == w[i])) i++;
            if (i == word.size()) return true;
        }
        return match(&root, word);
    }
};
