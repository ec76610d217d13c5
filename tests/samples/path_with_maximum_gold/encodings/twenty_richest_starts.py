# (top-k prefilter): starts only from the 20 richest cells. Wrong on the arguments (in Python notation): [[1]+[9]*10, [0]*10+[9], [1]+[9]*10] . The answer is 191.
class Solution:
    def getMaximumGold(self, grid):
        gold = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row) if v}
        near = {(r, c): [q for q in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)) if q in gold] for r, c in gold}
        seen = set()
        def go(p):
            seen.add(p)
            best = 0
            for q in near[p]:
                if q not in seen: best = max(best, go(q))
            seen.remove(p)
            return best + gold[p]
        return max(map(go, sorted(gold, key=gold.get, reverse=True)[:20]), default=0)
