class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        trie = {}
        for word in words:
            node = trie
            for ch in word:
                node = node.setdefault(ch, {})
            node["$"] = word

        m, n = len(board), len(board[0])
        result = []

        def explore(r, c, parent):
            ch = board[r][c]
            node = parent[ch]
            if "$" in node:
                result.append(node.pop("$"))
            board[r][c] = "."
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < m and 0 <= nc < n and board[nr][nc] in node:
                    explore(nr, nc, node)
            board[r][c] = ch
            # nothing left to find down here
            if not node:
                del parent[ch]

        for r in range(m):
            for c in range(n):
                if board[r][c] in trie:
                    explore(r, c, trie)
        return result
