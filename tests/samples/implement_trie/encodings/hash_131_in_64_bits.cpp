// Base-131 hashes modulo 2**64, which collide on Thue-Morse words. Wrong on the calls (in Python notation): [("insert", "".join("ab"[bin(i).count("1")%2] for i in range(1024))), ("search", "".join("ba"[bin(i).count("1")%2] for i in range(1024)))] .
class Trie {
    unordered_set<unsigned long long> words, starts;
    static unsigned long long code(const string& s) {
        unsigned long long h = 0;
        for (char ch : s) h = h * 131 + ch;
        return h;
    }
public:
    Trie() {}
    void insert(string word) {
        unsigned long long h = 0;
        for (char ch : word) starts.insert(h = h * 131 + ch);
        words.insert(h);
    }
    bool search(string word) { return words.count(code(word)); }
    bool startsWith(string prefix) { return starts.count(code(prefix)); }
};
