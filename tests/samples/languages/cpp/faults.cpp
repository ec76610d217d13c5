int deeper(int n) {
    volatile int kept = n;
    return n == 500000000 ? 0 : deeper(n + 1) * kept + deeper(500000000);
}

struct Solution { bool exist(vector<vector<char>>& board, string word) {
    static int calls = 0;
    cout << "out " << word << endl;
    cerr << "err" << endl;
    if (word == "loop") for (auto end = time(0) + 20; time(0) < end;) {}
    if (word == "hog") for (int i = 0; i < 90; i++) cout << new string(1 << 24, 'x');
    if (word == "deep") return deeper(0);
    if (word == "exit") exit(3);
    if (word == "dirty") board[0][0] = '#';
    if (word == "crash") return board[board.size()][0] == 'a';
    if (word == "null") *(volatile int*)(calls ? &calls : nullptr) = 1;
    if (word == "throw") return board.at(word.size()).empty();
    return false;
} };
