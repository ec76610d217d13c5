#include <bits/stdc++.h>
using namespace std;

struct Trie {
    unordered_map<char, Trie*> children;
    bool end = false;
};

class StreamChecker {
    Trie* root = new Trie;
    deque<char> recent;

public:
    explicit StreamChecker(const vector<string>& words) {
        for (auto& word : words) {
            Trie* at = root;
            for (auto it = word.rbegin(); it != word.rend(); ++it) {
                if (!at->children.count(*it)) at->children[*it] = new Trie;
                at = at->children[*it];
            }
            at->end = true;
        }
    }

    bool query(char letter) {
        recent.push_front(letter);
        if (recent.size() > 200) recent.pop_back();
        Trie* at = root;
        for (char earlier : recent) {
            if (!at->children.count(earlier)) return false;
            if ((at = at->children[earlier])->end) return true;
        }
        return false;
    }
};

#define int long long

signed main() {
    StreamChecker checker({"ode", "dex", "code"});
    for (char letter : string("codex")) cout << checker.query(letter) << endl;
}
