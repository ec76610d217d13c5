class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        int n = nums.size();
        vector<vector<int>> all(1 << n);
        for (int mask = 0; mask < 1 << n; mask++)
            for (int i = 0; i < n; i++)
                if (mask >> i & 1) all[mask].push_back(nums[i]);
        return all;
    }
};
