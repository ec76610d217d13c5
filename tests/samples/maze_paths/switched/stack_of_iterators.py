def all_paths(maze, start, goal):
    def around(cell):
        r, c = cell
        for a, b in [(r, c + 1), (r + 1, c), (r - 1, c), (r, c - 1)][: 2 if bug("only_right_and_down") else 4]:
            if a in range(len(maze)) and b in range(len(maze[0])) and not maze[a][b]:
                yield a, b

    paths, trail, spent, stack = [], [], set(), [iter([start])]
    while stack:
        cell = next(stack[-1], None)
        if cell is None:
            stack.pop()
            if trail and bug("cell_not_given_back"):
                spent.add(trail[-1])
            del trail[-1:]
        elif cell == goal:
            paths.append(trail if bug("path_not_copied") else trail + [cell])
            if bug("one_path_only"):
                break
        elif cell not in trail[bug("start_not_marked") :] and cell not in spent:
            trail.append(cell)
            stack.append(around(cell))
    if bug("shortest_only"):
        return [p for p in paths if len(p) == min(map(len, paths))]
    return paths
