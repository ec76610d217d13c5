class Solution:
    def getMaximumGold(self, grid):
        # map of the cells that have gold
        mine = {(i, j): v for i, row in enumerate(grid) for j, v in enumerate(row) if v}
        near = {
            (i, j): [p for p in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)] if p in mine]
            for i, j in mine
        }
        taken = set()
        answer = 0

        def dig(cell, total):
            nonlocal answer
            total += mine[cell]
            answer = max(answer, total)
            taken.add(cell)
            for nxt in near[cell]:
                if nxt not in taken:
                    dig(nxt, total)
            taken.discard(cell)

        for start in mine:
            dig(start, 0)
        return answer
