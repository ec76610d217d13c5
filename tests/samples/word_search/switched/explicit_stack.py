def exist(rows, word):
    R, C = len(rows), len(rows[0])
    if len(word) > R * C - bug("word_cannot_fill_the_board"):
        return False
    pending = [[(i, j)] for i in range(R) for j in range(C) if rows[i][j] == word[0]]
    pushed, expanded = set(), set()
    while pending:
        route = pending.pop()
        i, j = route[-1]
        if len(route) == len(word) and not (bug("needs_one_more_cell") and R * C == 1):
            return True
        if len(route) == len(word) or (bug("depth_capped") and len(route) == 14):
            continue
        if bug("cached_without_path"):
            if (i, j, len(route)) in expanded:
                continue
            expanded.add((i, j, len(route)))
        if len(route) == 1:
            pushed = {(i, j)}
        barred = route
        if bug("cell_not_given_back"):
            barred = pushed
        if bug("cell_reused"):
            barred = []
        if bug("only_last_cell_barred"):
            barred = route[-2:]
        if bug("last_four_barred"):
            barred = route[-4:]
        for p, q in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if bug("flat_index") and 0 <= p * C + q < R * C:
                p, q = divmod(p * C + q, C)
            if bug("wraps_around"):
                p, q = p + R * (p < 0), q + C * (q < 0)
            if 0 <= p < R and 0 <= q < C and (p, q) not in barred and rows[p][q] == word[len(route)]:
                pushed.add((p, q))
                pending.append(route + [(p, q)])
                if bug("first_neighbour_only"):
                    break
    return False
