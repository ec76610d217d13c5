class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        END = "$"
        trie = {}
        for word in words:
            node = trie
            for ch in word:
                node = node.setdefault(ch, {})
            node[END] = word

        m, n = len(board), len(board[0])
        out = []

        def explore(i, j, parent):
            ch = board[i][j]
            node = parent[ch]
            if END in node:
                out.append(node.pop(END))
            board[i][j] = "#"
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if 0 <= x < m and 0 <= y < n and board[x][y] in node:
                    explore(x, y, node)
            board[i][j] = ch
            # nothing left below: drop the branch
            if not node:
                del parent[ch]

        for i in range(m):
            for j in range(n):
                if board[i][j] in trie:
                    explore(i, j, trie)
        return out
