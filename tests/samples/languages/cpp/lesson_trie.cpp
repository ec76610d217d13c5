#include <iostream>
#include <memory>
#include <string>
#include <unordered_map>
using namespace std;

class Trie {
    unordered_map<char, unique_ptr<Trie>> children;
    bool end = false;

    const Trie* walk(const string& text) const {
        const Trie* at = this;
        for (char letter : text) {
            auto found = at->children.find(letter);
            if (found == at->children.end()) return nullptr;
            at = found->second.get();
        }
        return at;
    }

public:
    void insert(const string& word) {
        Trie* at = this;
        for (char letter : word) {
            auto& child = at->children[letter];
            if (!child) child = make_unique<Trie>();
            at = child.get();
        }
        at->end = true;
    }

    bool search(const string& word) const {
        const Trie* at = walk(word);
        return at && at->end;
    }

    bool startsWith(const string& prefix) const { return walk(prefix) != nullptr; }
};

int main() {
    Trie trie;
    trie.insert("code");
    cout << boolalpha << trie.search("cod") << ' ' << trie.startsWith("cod") << endl;
}
