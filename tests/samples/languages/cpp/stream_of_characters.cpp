class StreamChecker {
    struct Node { Node* next[26] = {}; bool end = false; } root;
    vector<Node*> open;
    vector<string> all;
    string seen, backwards;

public:
    StreamChecker(vector<string>& words) {
        if (bug("every_word_tested")) { all = words; return; }
        for (string w : words) {
            if (!bug("forward_trie")) ranges::reverse(w);
            Node* at = &root;
            for (char ch : w) at = at->next[ch - 'a'] ? at->next[ch - 'a'] : at->next[ch - 'a'] = new Node;
            at->end = true;
        }
    }

    bool query(char letter) {
        seen += letter;
        if (bug("whole_stream_copied")) backwards.assign(seen.rbegin(), seen.rend());
        if (bug("every_word_tested")) return ranges::any_of(all, [&](auto& w) { return seen.ends_with(w); });
        if (bug("forward_trie")) {
            open.push_back(&root);
            size_t kept = 0;
            bool hit = false;
            for (Node* at : open)
                if (Node* next = at->next[letter - 'a']) open[kept++] = next, hit |= next->end;
            open.resize(kept);
            return hit;
        }
        Node* at = &root;
        for (int i = seen.size() - 1; i >= 0 && (at = at->next[seen[i] - 'a']); i--)
            if (at->end) return true;
        return false;
    }
};
