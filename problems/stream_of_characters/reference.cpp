// A trie of the words written backwards, walked from the newest letter towards older ones.
// Time O(longest word) for a query.

class StreamChecker {
    struct Node {
        unique_ptr<Node> children[26];
        bool isEnd = false;
    };

    Node root;
    string stream;

public:
    StreamChecker(vector<string>& words) {
        for (const string& word : words) {
            Node* node = &root;
            // Key line: store each word backwards, since every match ends at the newest letter.
            for (int place = (int)word.size() - 1; place >= 0; place--) {
                auto& child = node->children[word[place] - 'a'];
                if (!child) child = make_unique<Node>();
                node = child.get();
            }
            node->isEnd = true;
        }
    }

    bool query(char letter) {
        stream.push_back(letter);
        Node* node = &root;
        for (int place = (int)stream.size() - 1; place >= 0; place--) {
            node = node->children[stream[place] - 'a'].get();
            if (!node) return false;
            // Key line: a word may end at any node on the way, not only at the last one.
            if (node->isEnd) return true;
        }
        return false;
    }
};
