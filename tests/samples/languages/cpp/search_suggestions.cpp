class Solution {
public:
    vector<vector<string>> suggestedProducts(vector<string>& products, string searchWord) {
        set<string> shop(products.begin(), products.end());
        vector<vector<string>> lists;
        string typed;
        for (char letter : searchWord) {
            typed += letter;
            vector<string> list;
            for (auto it = shop.lower_bound(typed); it != shop.end() && list.size() < 3; ++it) {
                if (it->compare(0, typed.size(), typed) != 0) break;
                list.push_back(*it);
            }
            lists.push_back(list);
        }
        return lists;
    }
};
