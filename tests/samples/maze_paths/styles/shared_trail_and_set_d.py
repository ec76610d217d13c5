class Solution:
    def all_paths(self, maze, start, goal):
        rows, cols = len(maze), len(maze[0])
        start, goal = tuple(start), tuple(goal)
        routes = []
        trail = [start]
        used = {start}

        def walk(cell):
            if cell == goal:
                routes.append(list(trail))
                return
            r, c = cell
            for step in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                y, x = step
                if not (0 <= y < rows and 0 <= x < cols):
                    continue
                if maze[y][x] == 1 or step in used:
                    continue
                used.add(step)
                trail.append(step)
                walk(step)
                trail.pop()
                used.discard(step)

        walk(start)
        return routes
