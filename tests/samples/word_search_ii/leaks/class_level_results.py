class Solution:
    res = set()

    def findWords(self, board, words):
        at = {(i, j): ch for i, row in enumerate(board) for j, ch in enumerate(row)}

        def reads(p, w, used):
            if at.get(p) != w[0] or p in used:
                return False
            i, j = p
            return len(w) == 1 or any(reads(q, w[1:], used + [p]) for q in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)))

        self.res.update(w for w in words if any(reads(p, w, []) for p in at))
        return list(self.res)
