class Solution:
    def getMaximumGold(self, g):
        H, W, seen = len(g), len(g[0]), set()
        spots = [(y, x) for y in range(min(H, W) if bug("rows_counted_by_columns") else H) for x in range(W) if g[y][x]]

        def near(y, x):
            return [(v, u) for v, u in ((y, x + 1), (y - 1, x), (y, x - 1), (y + 1, x)) if 0 <= v < H and 0 <= u < W and g[v][u]]

        @lru_cache(None)
        def walk(p, n):
            return g[p[0]][p[1]] + max([walk(q, n - 1) for q in near(*p) if n > 1] + [0])

        def f(p):
            seen.add(p)
            options = [q for q in near(*p) if q not in seen]
            if bug("richest_neighbour_only"):
                options = sorted(options, key=lambda q: -g[q[0]][q[1]])[:1]
            got = [f(q) for q in options if q not in seen]
            if not bug("cell_not_given_back") and not bug("whole_patch_summed"):
                seen.remove(p)
            more, end = max(got, default=(0, p))
            if bug("whole_patch_summed"):
                more = sum(each[0] for each in got)
            if bug("tie_picks_the_worst") and len(got) > 1 and sorted(got)[-2][0] == more:
                more = min(got)[0] if len(got) > 2 else 0
            return g[p[0]][p[1]] + more, end

        def start(p):
            seen.clear()
            return f(p)

        if bug("cell_reused"):
            return max([walk(p, len(spots)) for p in spots] + [0])
        if bug("starts_at_dead_ends"):
            spots = [p for p in spots if len(near(*p)) < 2]
        if bug("two_sweeps"):
            first = [p for p in spots if not any(q < p for q in patch_of(p, near))]
            spots = [start(p)[1] for p in first]
        return max([start(p)[0] for p in spots] + [0])

def patch_of(p, near):
    found = [p]
    for q in found:
        found += [r for r in near(*q) if r not in found]
    return found
