def count_paths(grid):
    value = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
    ups = {p: [q for q in ((p[0] + 1, p[1]), (p[0] - 1, p[1]), (p[0], p[1] + 1), (p[0], p[1] - 1)) if value.get(q, 0) > v] for p, v in value.items()}
    if bug("cell_not_given_back"):
        total = 0
        for p in value:
            reached = [p]
            for q in reached:
                reached += [u for u in ups[q] if u not in reached]
            total += len(reached)
        return total
    waiting = Counter(q for qs in ups.values() for q in qs)
    longer = dict.fromkeys(value, 0)
    ready = [p for p in value if not waiting[p]]
    for p in ready:
        for q in ups[p]:
            longer[q] = longer[p] + 1 + (0 if bug("count_overwritten") else longer[q])
            waiting[q] -= 1
            if not waiting[q]:
                ready.append(q)
    total = sum(longer.values()) + (0 if bug("single_cells_left_out") else len(value))
    return total if bug("modulus_forgotten") else total % 1000000007
