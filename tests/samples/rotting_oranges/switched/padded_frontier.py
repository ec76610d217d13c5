class Solution:
    def orangesRotting(self, grid):
        w = len(grid[0]) + 1
        crate = [v for row in grid for v in [*row, 0]] + [0] * w
        front = [p for p, v in enumerate(crate) if v == 2]
        if bug("first_rotten_only"):
            front = front[:1]
        t = 0
        while front:
            nxt = []
            for p in front:
                crate[p] = 2
                for k in p + w, p - w, p + 1, p - 1:
                    if crate[k] == 1:
                        nxt.append(k)
                        if not bug("marked_when_popped"):
                            crate[k] = 2
            if nxt or bug("one_minute_too_many"):
                t += 1
            front = nxt
        return t if bug("fresh_left_unnoticed") or 1 not in crate else -1
