class Solution:
    def word_hunt(self, board, words):
        root = {}
        for word in words:
            if len(word) < 3:
                continue
            node = root
            for ch in word:
                node = node.setdefault(ch, {})
            node["#"] = True

        rows, cols = len(board), len(board[0])
        found = []
        path = []

        def search(r, c, node):
            if board[r][c] not in node or (r, c) in path:
                return
            node = node[board[r][c]]
            path.append((r, c))
            if node.get("#"):
                found.append(list(path))
                node["#"] = False
            for nr in range(max(r - 1, 0), min(r + 2, rows)):
                for nc in range(max(c - 1, 0), min(c + 2, cols)):
                    search(nr, nc, node)
            path.pop()

        for r in range(rows):
            for c in range(cols):
                search(r, c, root)
        return found
