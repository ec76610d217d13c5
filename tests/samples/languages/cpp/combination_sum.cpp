class Solution {
    vector<vector<int>> ways;
    vector<int> path;

    void pick(vector<int>& candidates, size_t i, int left) {
        if (left == 0 && bug("every_order_tried") && !is_sorted(path.begin(), path.end())) return;
        if (left == 0) return ways.push_back(path);
        if (left < 0 || i == candidates.size()) return;
        path.push_back(candidates[i]);
        pick(candidates, bug("every_order_tried") ? 0 : i, left - candidates[i]);
        path.pop_back();
        pick(candidates, i + 1, left);
    }

public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        pick(candidates, 0, target);
        return ways;
    }
};
