// A StreamChecker, and the least harness that speaks the protocol of docs/architecture.md.
#include <array>
#include <csignal>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string behaviour;

class StreamChecker {
    vector<array<int, 26>> next{1};
    vector<bool> ends{false};
    string seen;

public:
    StreamChecker(vector<string>& words) {
        for (auto& word : words) {
            int node = 0;
            for (auto letter = word.rbegin(); letter != word.rend(); ++letter) {
                if (!next[node][*letter - 'a']) {
                    next[node][*letter - 'a'] = next.size();
                    next.emplace_back();
                    ends.push_back(false);
                }
                node = next[node][*letter - 'a'];
            }
            ends[node] = true;
        }
    }

    bool query(char letter) {
        if (behaviour == "crash" && letter == 'x') raise(SIGSEGV);
        seen += letter;
        int oldest = behaviour == "wrong";
        for (int i = seen.size() - 1, node = 0; i >= oldest && (node = next[node][seen[i] - 'a']); i--)
            if (ends[node]) return true;
        return false;
    }
};

void reply(const string& value) {
    cerr << "\xff\x1e\xfe";
    cout << "{\"value\":" << value << "}" << endl;
}

int main(int, char** arguments) {
    behaviour = arguments[1];
    ios::sync_with_stdio(false);
    string line;
    getline(cin, line);
    reply("null");
    while (getline(cin, line)) {
        vector<string> words;
        for (size_t at = 0, depth = 0; at < line.size(); at++) {
            depth += (line[at] == '[') - (line[at] == ']');
            if (line[at] != '"') continue;
            string text = line.substr(at + 1, line.find('"', at + 1) - at - 1);
            at += text.size() + 1;
            if (depth == 3) {
                words.push_back(text);
                continue;
            }
            StreamChecker checker(words);
            string answers;
            for (char letter : text) answers += checker.query(letter) ? ",true" : ",false";
            reply("[" + answers.substr(1) + "]");
            words.clear();
        }
    }
}
