class Solution {
public:
    vector<vector<vector<int>>> allPaths(vector<vector<int>>& maze, vector<int>& start, vector<int>& goal) {
        vector<vector<bool>> onRoute(maze.size(), vector<bool>(maze[0].size(), false));
        onRoute[start[0]][start[1]] = true;
        route.push_back(start);
        search(maze, onRoute, goal);
        return routes;
    }

private:
    vector<vector<vector<int>>> routes;
    vector<vector<int>> route;
    const int dr[4] = {1, 0, -1, 0};
    const int dc[4] = {0, 1, 0, -1};

    void search(vector<vector<int>>& maze, vector<vector<bool>>& onRoute, vector<int>& goal) {
        vector<int> last = route.back();
        if (last == goal) {
            routes.push_back(route);
            return;
        }
        for (int d = 0; d < 4; d++) {
            int r = last[0] + dr[d];
            int c = last[1] + dc[d];
            if (r < 0 || c < 0 || r >= (int)maze.size() || c >= (int)maze[0].size()) continue;
            if (maze[r][c] == 1 || onRoute[r][c]) continue;
            onRoute[r][c] = true;
            route.push_back({r, c});
            search(maze, onRoute, goal);
            route.pop_back();
            onRoute[r][c] = false;
        }
    }
};
