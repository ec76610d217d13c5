# Recognises the start by str() and the goal by comparing list(goal) with a list.
class Solution:
    def all_paths(self, maze, start, goal):
        out = []
        def go(r, c, path):
            if [r, c] == list(goal): return out.append(path)
            for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and not maze[y][x]:
                    if str((y, x)) != str(start) and (y, x) not in path[1:]:
                        go(y, x, path + [(y, x)])
        go(*start, [start])
        return out
