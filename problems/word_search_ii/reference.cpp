// One search of the board follows a trie of all the words, and prunes branches with no words left.
// Time O(letters in all words + cells * 3^longest word), space O(letters in all words).

class Solution {
    static constexpr int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    struct Node {
        map<char, unique_ptr<Node>> children;
        string word;
    };

    // Step on this cell, if its letter leads down from `parent`.
    void visit(vector<vector<char>>& board, int row, int column, Node& parent, vector<string>& found) {
        int rows = board.size(), columns = board[0].size();
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        char letter = board[row][column];
        auto child = parent.children.find(letter);
        if (child == parent.children.end()) return;
        Node& node = *child->second;
        if (!node.word.empty()) found.push_back(node.word);
        // Key line: take the word out of the trie, so that it is reported only once.
        node.word.clear();
        board[row][column] = '#';
        for (auto [down, right] : STEPS) visit(board, row + down, column + right, node, found);
        board[row][column] = letter;
        // Key line: prune a branch that has no words left, so that no path enters it again.
        if (node.children.empty()) parent.children.erase(child);
    }

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Node root;
        for (const string& word : words) {
            Node* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<Node>();
                node = child.get();
            }
            node->word = word;
        }
        vector<string> found;
        for (int row = 0; row < (int)board.size(); row++)
            for (int column = 0; column < (int)board[0].size(); column++)
                visit(board, row, column, root, found);
        return found;
    }
};
