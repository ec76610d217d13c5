class Solution:
    def findWords(self, board, words):
        trie, res = {}, []
        for w in words:
            reduce(lambda n, ch: n.setdefault(ch, {}), w, trie)["$"] = True

        def dfs(i, j, node, s, used, hits):
            if "$" in node:
                hits.add(s)
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if 0 <= x < len(board) and 0 <= y < len(board[0]) and (x, y) not in used:
                    if board[x][y] in node:
                        dfs(x, y, node[board[x][y]], s + board[x][y], used | {(x, y)}, hits)

        def drop(node, w):
            if not w:
                del node["$"]
            elif drop(node[w[0]], w[1:]):
                del node[w[0]]
            return not node

        for i, row in enumerate(board):
            for j, ch in enumerate(row):
                hits = set()
                if ch in trie:
                    dfs(i, j, trie[ch], ch, {(i, j)}, hits)
                for w in hits:
                    drop(trie, w)
                res += hits
        return res
