using Cell = pair<int, int>;

class Solution {
    vector<vector<Cell>> found;
    vector<Cell> path;

    void walk(vector<vector<int>>& m, int r, int c, Cell goal) {
        if (r < 0 || c < 0 || r == m.size() || c == m[0].size() || m[r][c]) return;
        m[r][c] = 1;
        path.push_back({r, c});
        if (path.back() == goal) found.push_back(path);
        else for (int d : {-1, 1}) walk(m, r + d, c, goal), walk(m, r, c + d, goal);
        path.pop_back();
        m[r][c] = 0;
    }

public:
    vector<vector<Cell>> allPaths(vector<vector<int>>& maze, Cell start, Cell goal) {
        walk(maze, start.first, start.second, goal);
        return found;
    }
};
