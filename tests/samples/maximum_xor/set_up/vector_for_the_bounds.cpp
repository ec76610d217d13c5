class Solution {
public:
    int findMaximumXOR(vector<int>& nums) {
        vector<array<int, 2>> next(3200000);
        int used = 1, best = 0;
        for (int number : nums) {
            int node = 0, other = 0, found = 0;
            for (int place = 30; place >= 0; place--) {
                int bit = number >> place & 1;
                if (!next[node][bit]) next[node][bit] = used++;
                node = next[node][bit];
                int way = next[other][1 - bit] ? 1 - bit : bit;
                found |= (way ^ bit) << place;
                other = next[other][way];
            }
            best = max(best, found);
        }
        return best;
    }
};
