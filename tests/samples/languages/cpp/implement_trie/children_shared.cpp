class Node {
public:
    static Node* links[26];
    bool flag = false;
};

Node* Node::links[26];

class Trie {
private:
    Node* root = new Node();

    Node* locate(string& text) {
        Node* node = root;
        for (char ch : text) {
            if (node->links[ch - 'a'] == NULL) return NULL;
            node = node->links[ch - 'a'];
        }
        return node;
    }

public:
    Trie() {}

    void insert(string word) {
        Node* node = root;
        for (char ch : word) {
            if (node->links[ch - 'a'] == NULL) {
                node->links[ch - 'a'] = new Node();
            }
            node = node->links[ch - 'a'];
        }
        node->flag = true;
    }

    bool search(string word) {
        Node* node = locate(word);
        return node != NULL && node->flag;
    }

    bool startsWith(string prefix) {
        return locate(prefix) != NULL;
    }
};
