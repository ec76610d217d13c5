class Solution:
    def findWords(self, board, words):
        at = {(i, j): ch for i, row in enumerate(board) for j, ch in enumerate(row)}
        near = {
            (i, j): [p for p in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)) if p in at]
            for i, j in at
        }
        pairs = {at[p] + at[q] for p in at for q in near[p]}
        have, where = Counter(at.values()), defaultdict(list)
        for p, ch in at.items():
            where[ch].append(p)

        def dfs(options, w, k, used):
            if k == len(w):
                return True
            for p in options:
                if at[p] == w[k] and p not in used:
                    used.add(p)
                    if dfs(near[p], w, k + 1, used):
                        return True
                    used.remove(p)
            return False

        def exist(w):
            if any(a + b not in pairs for a, b in pairwise(w)) or Counter(w) - have:
                return False
            if have[w[0]] > have[w[-1]]:
                w = w[::-1]
            return dfs(where[w[0]], w, 0, set())

        return list(filter(exist, words))
