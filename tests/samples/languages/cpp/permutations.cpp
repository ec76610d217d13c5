class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<int> order = nums;
        sort(order.begin(), order.end());
        vector<vector<int>> all;
        do all.push_back(order);
        while (next_permutation(order.begin(), order.end()));
        return all;
    }
};
