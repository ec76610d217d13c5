class Solution {
    vector<vector<vector<int>>> paths;
    vector<vector<int>> current;
    vector<vector<bool>> vis;
    int dx[4] = {1, 0, -1, 0};
    int dy[4] = {0, 1, 0, -1};

    void solve(vector<vector<int>>& maze, int x, int y, vector<int>& goal) {
        current.push_back({x, y});
        if (x == goal[0] && y == goal[1]) {
            paths.push_back(current);
            current.pop_back();
            return;
        }
        int n = maze.size(), m = maze[0].size();
        vis[x][y] = true;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx >= 0 && ny >= 0 && nx < n && ny < m && !maze[nx][ny] && !vis[nx][ny]) {
                solve(maze, nx, ny, goal);
            }
        }
        vis[x][y] = false;
        current.pop_back();
    }

public:
    vector<vector<vector<int>>> allPaths(vector<vector<int>>& maze, vector<int>& start, vector<int>& goal) {
        vis.assign(maze.size(), vector<bool>(maze[0].size(), false));
        solve(maze, start[0], start[1], goal);
        return paths;
    }
};
