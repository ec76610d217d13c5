class Solution(object):
    def findWords(self, board, words):
        at = {complex(i, j): ch for i, row in enumerate(board) for j, ch in enumerate(row)}
        have, trie, res = Counter(at.values()), {}, {}
        for w in words:
            if all(have[ch] >= n for ch, n in Counter(w).items()):
                node = trie
                for ch in w[::-1] if have[w[0]] > have[w[-1]] else w:
                    node = node.setdefault(ch, {})
                node.setdefault(1, []).append(w)

        def dfs(z, up):
            ch = at.get(z)
            if ch in up:
                del at[z]
                res.update(dict.fromkeys(up[ch].pop(1, [])))
                for k in xrange(4):
                    dfs(z + (1, 1j, -1, -1j)[k], up[ch])
                at[z] = ch
                if not up[ch]:
                    del up[ch]

        for z in list(at):
            dfs(z, trie)
        return res.keys()
