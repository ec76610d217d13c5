from itertools import product


class Solution:
    def word_hunt(self, board, words):
        vocabulary = {w for w in words if len(w) >= 3}
        prefixes = set()
        for w in vocabulary:
            for k in range(1, len(w) + 1):
                prefixes.add(w[:k])
        h, wd = len(board), len(board[0])
        found = {}
        path = []

        def explore(r, c, text):
            text += board[r][c]
            if text not in prefixes:
                return
            path.append((r, c))
            if text in vocabulary:
                found[text] = path[:]
            for nr in range(max(0, r - 1), min(h, r + 2)):
                for nc in range(max(0, c - 1), min(wd, c + 2)):
                    if (nr, nc) not in path:
                        explore(nr, nc, text)
            path.pop()

        for r, c in product(range(h), range(wd)):
            explore(r, c, "")
        return list(found.values())
