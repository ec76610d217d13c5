def all_paths(maze, start, goal):
    """Return every simple path from start to goal."""
    paths = []
    trail = []

    def is_free(r, c):
        inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
        return inside and maze[r][c] == 0 and (r, c) not in trail

    def go(r, c):
        trail.append((r, c))
        if (r, c) == tuple(goal):
            paths.append(list(trail))
        else:
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                if is_free(r + dr, c + dc):
                    go(r + dr, c + dc)
        trail.pop()

    go(start[0], start[1])
    return paths
