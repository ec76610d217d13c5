// (iteration cap): spreads safety by at most rows+columns pairs of sweeps. Wrong on the arguments (in Python notation): [["O" if (r,c)==(0,1) or 1<=r<=55 and 1<=c<=57 and (c==(57 if r%8==4 else 1) if r%4==0 else c%2 or (c%4,r%4) in [(2,3),(0,1)]) else "X" for c in range(60)] for r in range(60)] .
class Solution {
public:
    void solve(vector<vector<char>>& b) {
        int R = b.size(), C = b[0].size();
        bool changed = true;
        auto relax = [&](int r, int c) {
            if (b[r][c] == 'O' && (!r || !c || r == R-1 || c == C-1 || b[r-1][c] == 'S' || b[r+1][c] == 'S' || b[r][c-1] == 'S' || b[r][c+1] == 'S'))
                b[r][c] = 'S', changed = true;
        };
        for (int round = 0; changed && round < R + C; round++) {
            changed = false;
            for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) relax(r, c);
            for (int r = R; r--;) for (int c = C; c--;) relax(r, c);
        }
        for (auto& row : b) for (char& v : row) v = v == 'S' ? 'O' : 'X';
    }
};
