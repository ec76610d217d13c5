# (unsound pruning): never goes more than 8 rows or columns outside the box of start and goal. Wrong on the arguments (in Python notation): [[0]*10, [0]*10], (0,0), (1,0) .
class Solution:
    def all_paths(self, maze, start, goal):
        top, left = (max(0, min(start[i], goal[i]) - 8) for i in (0, 1))
        low = min(len(maze) - 1, max(start[0], goal[0]) + 8)
        right = min(len(maze[0]) - 1, max(start[1], goal[1]) + 8)
        out, path = [], []
        def go(r, c):
            if not (top <= r <= low and left <= c <= right) or maze[r][c] or (r, c) in path: return
            path.append((r, c))
            if (r, c) == tuple(goal): out.append(path[:])
            else: go(r+1, c); go(r-1, c); go(r, c+1); go(r, c-1)
            path.pop()
        go(*start)
        return out
