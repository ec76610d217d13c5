"""No recursion and no marks: each path on the stack is its own record of where it has been."""

Cell = tuple[int, int]


def all_paths(maze: list[list[int]], start: Cell, goal: Cell) -> list[list[Cell]]:
    paths, stack = [], [[start]]
    while stack:
        path = stack.pop()
        row, column = path[-1]
        if (row, column) == goal:
            paths.append(path)
            continue
        for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
            is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
            if is_inside and maze[r][c] == 0 and (r, c) not in path:
                stack.append([*path, (r, c)])
    return paths
