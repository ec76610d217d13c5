#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

// Not a class Solution: findWords(rows, words) is free.
namespace lesson {

struct Trie {
    std::map<char, std::unique_ptr<Trie>> children;
    std::string word;
};

void visit(std::vector<std::string>& grid, int r, int c, Trie& up, std::vector<std::string>& out) {
    if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size() || !up.children.count(grid[r][c])) return;
    char letter = std::exchange(grid[r][c], '#');
    Trie& at = *up.children[letter];
    if (!at.word.empty()) out.push_back(std::exchange(at.word, ""));
    for (int d : {-1, 1}) visit(grid, r + d, c, at, out), visit(grid, r, c + d, at, out);
    grid[r][c] = letter;
    if (at.children.empty()) up.children.erase(letter);
}

std::vector<std::string> findWords(std::vector<std::string> rows, const std::vector<std::string>& words) {
    Trie root;
    for (auto& word : words) {
        Trie* at = &root;
        for (char letter : word) {
            auto& child = at->children[letter];
            if (!child) child = std::make_unique<Trie>();
            at = child.get();
        }
        at->word = word;
    }
    std::vector<std::string> out;
    for (int r = 0; r < (int)rows.size(); r++)
        for (int c = 0; c < (int)rows[0].size(); c++) visit(rows, r, c, root, out);
    return out;
}

}  // namespace lesson

int main() {
    for (auto& word : lesson::findWords({"cats", "orea", "dent"}, {"cat", "seat"})) std::cout << word << "\n";
}
