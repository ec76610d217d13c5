MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Solution:
    def all_paths(self, maze, start, goal):
        answer = []
        stack = [[tuple(start)]]
        while stack:
            path = stack.pop()
            row, col = path[-1]
            if (row, col) == tuple(goal):
                answer.append(path)
                continue
            for dr, dc in MOVES:
                r = row + dr
                c = col + dc
                if r in range(len(maze)) and c in range(len(maze[0])):
                    if maze[r][c] == 0 and (r, c) not in path:
                        stack.append(path + [(r, c)])
        return answer
