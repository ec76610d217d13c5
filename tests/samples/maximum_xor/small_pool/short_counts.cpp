class Solution {
    struct Node {
        int next[2] = {};
        unsigned short count = 0;
    };

public:
    int findMaximumXOR(vector<int>& nums) {
        vector<Node> trie(1);
        for (int number : nums)
            for (int place = 30, node = 0; place >= 0; place--) {
                int bit = number >> place & 1;
                if (!trie[node].next[bit]) {
                    trie[node].next[bit] = trie.size();
                    trie.emplace_back();
                }
                trie[node = trie[node].next[bit]].count++;
            }
        int best = 0;
        for (int number : nums) {
            int found = 0;
            for (int place = 30, node = 0; place >= 0; place--) {
                int bit = number >> place & 1;
                int way = trie[trie[node].next[1 - bit]].count ? 1 - bit : bit;
                found |= (way ^ bit) << place;
                node = trie[node].next[way];
            }
            best = max(best, found);
        }
        return best;
    }
};
