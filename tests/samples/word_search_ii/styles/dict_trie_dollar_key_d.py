class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        trie = {}
        for word in words:
            level = trie
            for ch in word:
                level = level.setdefault(ch, {})
            level["$"] = word

        height, width = len(board), len(board[0])
        matches = []

        def visit(r, c, parent):
            ch = board[r][c]
            node = parent[ch]
            if "$" in node:
                matches.append(node.pop("$"))
            board[r][c] = "*"
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                nr, nc = r + dr, c + dc
                if 0 <= nr < height and 0 <= nc < width and board[nr][nc] in node:
                    visit(nr, nc, node)
            board[r][c] = ch
            if not node:
                del parent[ch]

        for r in range(height):
            for c in range(width):
                if board[r][c] in trie:
                    visit(r, c, trie)
        return matches
