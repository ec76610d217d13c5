class TrieNode:
    def __init__(self):
        self.children = {}
        self.word = None


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for w in words:
            cur = root
            for ch in w:
                if ch not in cur.children:
                    cur.children[ch] = TrieNode()
                cur = cur.children[ch]
            cur.word = w

        rows, cols = len(board), len(board[0])
        found = []

        def backtrack(r, c, parent):
            letter = board[r][c]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = None
            board[r][c] = "#"
            for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                nr, nc = r + dr, c + dc
                if nr < 0 or nc < 0 or nr >= rows or nc >= cols:
                    continue
                if board[nr][nc] in node.children:
                    backtrack(nr, nc, node)
            board[r][c] = letter
            if not node.children:
                del parent.children[letter]

        for r in range(rows):
            for c in range(cols):
                if board[r][c] in root.children:
                    backtrack(r, c, root)
        return found
