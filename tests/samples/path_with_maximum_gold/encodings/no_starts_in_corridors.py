# (unsound pruning): starts only at dead ends and at corners, never inside a straight run or at a junction. Wrong on the arguments (in Python notation): [[1,1,1,0,0,0,0],[1,0,1,0,0,0,0],[1,1,1,1,1,1,1],[0,0,0,0,1,0,1],[0,0,0,0,1,1,1]] . The answer is 17.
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
        def corner(r, c):
            return not ((r-1, c) in gold and (r+1, c) in gold or (r, c-1) in gold and (r, c+1) in gold)
        return max((go(p) for p in gold if corner(*p)), default=0)
