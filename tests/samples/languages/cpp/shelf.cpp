class Shelf {
    int room;
    const string& name;
    vector<int> kept;
    set<string> seen;
public:
    Shelf(int room, const string& name) : room(room), name(name) {}
    void put(int key, vector<string>& words) {
        seen.insert(words.begin(), words.end());
        if (kept.size() < room) kept.push_back(key);
    }
    void clear() { kept.clear(); }
    const vector<int>& keys() { return kept; }
    set<string> words() { return seen; }
    vector<bool> flip(vector<bool>& flags) { flags.flip(); return flags; }
    char pick(string text, int at, bool wanted, char other) { return wanted ? text[at] : other; }
    vector<vector<int>> ragged(vector<vector<int>>& rows) { return {rows.rbegin(), rows.rend()}; }
    vector<int> turn(vector<int>& cell) { return {cell[1], cell[0]}; }
    int count(vector<vector<int>>& cells) { return cells.size(); }
    string label() { return name; }
};

struct Log {
    vector<int> last;
    Log(int first, int second) : last{first, second} {}
    vector<int>& push(int number) { return last = {last[1], number}; }
};
