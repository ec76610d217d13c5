# A cell's key is 9*row+column, so (r,9) and (r+1,0) share one. Wrong on the arguments (in Python notation): [[0]*10, [0]+[1]*9], (1,0), (0,9) .
class Solution:
    def all_paths(self, maze, start, goal):
        out, path, seen = [], [], set()
        def go(r, c):
            key = 9 * r + c
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or key in seen: return
            seen.add(key); path.append((r, c))
            if (r, c) == tuple(goal): out.append(path[:])
            else: go(r+1, c); go(r-1, c); go(r, c+1); go(r, c-1)
            seen.remove(key); path.pop()
        go(*start)
        return out
