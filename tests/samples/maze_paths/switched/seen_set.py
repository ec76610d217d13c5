def all_paths(maze, start, goal):
    free = {(r, c) for r, row in enumerate(maze) for c, v in enumerate(row) if v == 0}
    out, seen = [], set() if bug("start_not_marked") else {start}
    moves = [(0, 1), (1, 0)] + ([] if bug("only_right_and_down") else [(0, -1), (-1, 0)])

    def go(route):
        if route[-1] == goal:
            out.append(route if bug("path_not_copied") else list(route))
            return bug("one_path_only")
        for dr, dc in moves:
            nxt = (route[-1][0] + dr, route[-1][1] + dc)
            if nxt in free and (nxt not in seen):
                if nxt != goal:
                    seen.add(nxt)
                route.append(nxt)
                if go(route):
                    return True
                route.pop()
                if not bug("cell_not_given_back"):
                    seen.discard(nxt)

    go([start])
    return [path[1:] for path in out] if bug("start_left_out") else out
