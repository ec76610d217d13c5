def unique_paths_iii(grid):
    R, C = len(grid), len(grid[0])
    flat = sum(grid, [])
    need, total, entered = len(flat) - flat.count(-1), 0, set()
    todo = [[divmod(flat.index(1), R if bug("rows_and_columns_swapped") and R < C and flat.index(1) // R < R else C)]]
    while todo:
        route = todo.pop()
        i, j = route[-1]
        if grid[i][j] == 2 and not bug("may_end_anywhere"):
            total += len(route) == need or bug("cells_left_unvisited")
            continue
        if len(route) == need:
            total += bug("may_end_anywhere")
            continue
        if bug("cell_not_given_back"):
            if (i, j) in entered:
                continue
            entered.add((i, j))
        for p, q in (i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j):
            low = (-R, -C) if bug("wraps_around") else (0, 0)
            if low[0] <= p < R and low[1] <= q < C and grid[p][q] in (0, 2):
                if bug("cell_reused") or (p % R, q % C) not in {(a % R, b % C) for a, b in route}:
                    todo.append(route + [(p, q)])
    return total
