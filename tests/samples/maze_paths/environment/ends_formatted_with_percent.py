# Names cells with "%d,%d" % cell, which needs start and goal to be real tuples.
class Solution:
    def all_paths(self, maze, start, goal):
        target, out = "%d,%d" % goal, []
        def go(path, seen):
            if "%d,%d" % path[-1] == target: return out.append(path)
            r, c = path[-1]
            for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                name = "%d,%d" % (y, x)
                if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and not maze[y][x] and name not in seen:
                    go(path + [(y, x)], seen | {name})
        go([start], {"%d,%d" % start})
        return out
