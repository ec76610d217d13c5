# The visited mask has 64 bits, so cells 64 apart share one. Wrong on the arguments (in Python notation): [[0]+[1]*9 for _ in range(6)] + [[0]*5+[1]*5], (0,0), (6,4) .
class Solution:
    def all_paths(self, maze, start, goal):
        R, C, out = len(maze), len(maze[0]), []
        def go(r, c, used, path):
            if not (0 <= r < R and 0 <= c < C) or maze[r][c]: return
            bit = 1 << ((r * C + c) & 63)
            if used & bit: return
            path = path + [(r, c)]
            if (r, c) == tuple(goal): return out.append(path)
            for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)): go(y, x, used | bit, path)
        go(*start, 0, [])
        return out
