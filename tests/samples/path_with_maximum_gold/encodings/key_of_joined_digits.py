# A cell's key joins its digits, so (1,10) and (11,0) share one. Wrong on the arguments (in Python notation): [[int(r==1 and c<=10 or c==0 and r>=1) for c in range(11)] for r in range(12)] . The answer is 21.
class Solution:
    def getMaximumGold(self, grid):
        gold = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row) if v}
        near = {(r, c): [q for q in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)) if q in gold] for r, c in gold}
        key, seen = {(r, c): f"{r}{c}" for r, c in gold}, set()
        def go(p):
            seen.add(key[p])
            best = 0
            for q in near[p]:
                if key[q] not in seen: best = max(best, go(q))
            seen.remove(key[p])
            return best + gold[p]
        return max(map(go, gold), default=0)
