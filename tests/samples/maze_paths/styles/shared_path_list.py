class Solution:
    def all_paths(self, maze, start, goal):
        rows, cols = len(maze), len(maze[0])
        paths = []
        path = [start]
        visited = {start}

        def extend(cell):
            if cell == goal:
                paths.append(path[:])
                return
            r, c = cell
            for nxt in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
                nr, nc = nxt
                if nr < 0 or nr >= rows or nc < 0 or nc >= cols:
                    continue
                if maze[nr][nc] == 1 or nxt in visited:
                    continue
                visited.add(nxt)
                path.append(nxt)
                extend(nxt)
                path.pop()
                visited.remove(nxt)

        extend(start)
        return paths
