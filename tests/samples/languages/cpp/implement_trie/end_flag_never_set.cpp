class Trie {
    struct Node {
        array<unique_ptr<Node>, 26> kids;
        bool terminal = false;
    };

    Node root;

    const Node* descend(const string& s) const {
        const Node* p = &root;
        for (size_t i = 0; p && i < s.size(); ++i) {
            p = p->kids[s[i] - 'a'].get();
        }
        return p;
    }

public:
    void insert(const string& word) {
        Node* p = &root;
        for (char letter : word) {
            auto& kid = p->kids[letter - 'a'];
            if (!kid) kid = make_unique<Node>();
            p = kid.get();
        }
    }

    bool search(const string& word) const {
        const Node* p = descend(word);
        return p && p->terminal;
    }

    bool startsWith(const string& prefix) const {
        return descend(prefix) != nullptr;
    }
};
