def getMaximumGold(grid):
    ore = {r + c * 1j: v for r, row in enumerate(grid) for c, v in enumerate(row) if v}
    links = {z: [z + d for d in (1j, -1j, -1, 1) if z + d in ore] for z in ore}

    def spread(origin):
        todo, marked, best = deque([(ore[origin], [origin])]), {origin}, (0, [])
        while todo:
            total, route = todo.popleft()
            best = max(best, (total, route), key=itemgetter(0))
            once = bug("cell_not_given_back") or bug("whole_patch_summed")
            nxt = [z for z in links[route[-1]] if z not in (marked if once else route)]
            if bug("richest_neighbour_only") and nxt:
                nxt = [max(nxt, key=ore.get)]
            if bug("twenty_steps_at_most") and len(route) == 20:
                nxt = []
            marked.update(nxt)
            todo.extend((total + ore[z], route + [z]) for z in nxt)
        return sum(map(ore.get, marked)) if bug("whole_patch_summed") else best[0], best[1][-1], marked

    if bug("cell_reused"):
        worth = dict(ore)
        for _ in range(24):
            worth = {z: ore[z] + max(map(worth.get, links[z]), default=0) for z in ore}
        return max(worth.values(), default=0)
    answer, left = 0, list(ore)
    while left:
        _, far, patch = spread(left[-1])
        left = [z for z in left if z not in patch]
        origins = patch
        if bug("two_sweeps"):
            origins = [far]
        if bug("starts_at_dead_ends"):
            origins = [z for z in patch if len(links[z]) == 1] or patch
        if bug("starts_at_the_richest"):
            origins = [max(patch, key=ore.get)]
        if bug("starts_at_corners"):
            origins = [z for z in patch if not ({z + 1, z - 1} <= patch or {z + 1j, z - 1j} <= patch)]
        answer = max(answer, *(spread(z)[0] for z in origins))
        if bug("first_patch_only"):
            break
    return answer
