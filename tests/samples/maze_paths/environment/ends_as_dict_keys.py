# Uses start and goal as dict keys, and returns the keys of a dict as the path.
class Solution:
    def all_paths(self, maze, start, goal):
        free = {(r, c) for r, row in enumerate(maze) for c, v in enumerate(row) if not v}
        near = {(r, c): free & {(r+1, c), (r-1, c), (r, c+1), (r, c-1)} for r, c in free}
        arrived = {goal: []}
        def go(cell, path):
            if cell in arrived: return arrived[cell].append(list(path))
            for step in near[cell] - path.keys(): go(step, path | {step: None})
        go(start, {start: None})
        return arrived[goal]
