class Solution {
public:
    int countPaths(vector<vector<int>>& grid) {
        const int mod = 1e9 + 7, m = grid.size(), n = grid[0].size();
        vector<vector<int>> memo(m, vector<int>(n));
        function<long(int, int, int)> from = [&](int r, int c, int below) -> long {
            if (r < 0 || c < 0 || r == m || c == n || grid[r][c] <= below) return 0;
            if (memo[r][c] && !bug("not_memoised")) return memo[r][c];
            long ways = 1;
            for (int d : {-1, 1}) ways += from(r + d, c, grid[r][c]) + from(r, c + d, grid[r][c]);
            return memo[r][c] = ways % mod;
        };
        long total = 0;
        for (int i = 0; i < m * n; i++) total += from(i / n, i % n, 0);
        return total % mod;
    }
};
