class Solution {
public:
    int findMaximumXOR(vector<int>& nums) {
        int best = 0, mask = 0, count = nums.size();
        if (bug("every_pair_tried")) {
            for (int i = 0; i < count; i++) for (int j = 0; j < i; j++) best = max(best, nums[i] ^ nums[j]);
            return best;
        }
        for (int bit = 30; bit >= 0; bit--) {
            mask |= 1 << bit;
            unordered_set<int> prefixes;
            for (int n : nums) prefixes.insert(n & mask);
            int hoped = best | 1 << bit;
            for (int prefix : prefixes) if (prefixes.count(prefix ^ hoped)) best = hoped;
        }
        return best;
    }
};
