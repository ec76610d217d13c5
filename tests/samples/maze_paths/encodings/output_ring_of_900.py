# (fixed buffer): keeps at most 900 paths. Wrong on the arguments (in Python notation): [[0]*5 for _ in range(4)], (0,0), (3,4) .
class Solution:
    def all_paths(self, maze, start, goal):
        out, path = deque(maxlen=900), []
        def go(r, c):
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or (r, c) in path: return
            path.append((r, c))
            if (r, c) == tuple(goal): out.append(path[:])
            else: go(r+1, c); go(r-1, c); go(r, c+1); go(r, c-1)
            path.pop()
        go(*start)
        return list(out)
