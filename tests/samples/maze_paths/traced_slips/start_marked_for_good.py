class Solution:
    def all_paths(self, maze, start, goal):
        start, goal = tuple(start), tuple(goal)
        h, w = len(maze), len(maze[0])
        moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        results = []
        path = [start]
        on_path = {start}

        def explore(cell):
            if cell == goal:
                results.append(path)
                return
            for dr, dc in moves:
                r, c = cell[0] + dr, cell[1] + dc
                if 0 <= r < h and 0 <= c < w and maze[r][c] == 0 and (r, c) not in on_path:
                    on_path.add((r, c))
                    path.append((r, c))
                    explore((r, c))
                    path.pop()
                    on_path.remove((r, c))

        explore(start)
        return results
