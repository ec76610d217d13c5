#include <string>
#include <unordered_map>
using namespace std;

class Trie {
  unordered_map<char, Trie*> child;
  bool last = false;

 public:
  Trie() {}

  void insert(string word) {
    Trie* t = this;
    for (char c : word) {
      if (!t->child.count(c)) t->child[c] = new Trie();
      t = t->child[c];
    }
    t->last = true;
  }

  bool search(string word) {
    Trie* t = this;
    for (char c : word) {
      if (t->child.find(c) == t->child.end()) return false;
      t = t->child[c];
    }
    return t->last;
  }

  bool startsWith(string prefix) {
    Trie* t = this;
    for (char c : prefix) {
      if (!t->child.count(c)) return false;
      t = t->child[c];
    }
    return true;
  }
};
