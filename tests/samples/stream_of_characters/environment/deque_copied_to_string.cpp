// Copies a deque of 200 letters into a string and reverses it on every query.
class StreamChecker {
    vector<array<int, 26>> kids = vector<array<int, 26>>(1);
    vector<bool> ends = {false};
    deque<char> window;
public:
    StreamChecker(vector<string>& words) {
        for (auto& w : words) {
            int n = 0;
            for (char ch : w | views::reverse) {
                if (!kids[n][ch - 'a']) { kids[n][ch - 'a'] = kids.size(); kids.push_back({}); ends.push_back(false); }
                n = kids[n][ch - 'a'];
            }
            ends[n] = true;
        }
    }
    bool query(char letter) {
        window.push_back(letter);
        if (window.size() > 200) window.pop_front();
        string back(window.begin(), window.end());
        ranges::reverse(back);
        int n = 0;
        for (char ch : back) {
            if (!(n = kids[n][ch - 'a'])) return false;
            if (ends[n]) return true;
        }
        return false;
    }
};
