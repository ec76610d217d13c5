class Solution:
    def allPaths(self, maze, start, goal):
        self.m, self.goal, self.res, self.cur = maze, list(goal), [], []
        self.vis = [[False] * len(maze[0]) for _ in maze]
        self.dfs(start[0], start[1])
        return self.res[:1] if bug("one_path_only") else self.res

    def dfs(self, i, j):
        low = -1 if bug("negative_index") else 0
        if not (low <= i < len(self.m) and low <= j < len(self.m[0])) or self.m[i][j] or self.vis[i][j]:
            return
        self.cur.append([i, j])
        if [i, j] == self.goal:
            self.res.append(self.cur if bug("path_not_copied") else self.cur[:])
        else:
            self.vis[i][j] = len(self.cur) > 1 or not bug("start_not_marked")
            if not bug("only_right_and_down"):
                self.dfs(i - 1, j)
                self.dfs(i, j - 1)
            self.dfs(i + 1, j)
            self.dfs(i, j + 1)
            self.vis[i][j] = bug("cell_not_given_back")
        self.cur.pop()
