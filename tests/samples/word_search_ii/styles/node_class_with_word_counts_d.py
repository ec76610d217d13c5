class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_word = False
        self.remaining = 0

    def add(self, word):
        cur = self
        for letter in word:
            if letter not in cur.children:
                cur.children[letter] = TrieNode()
            cur = cur.children[letter]
            cur.remaining += 1
        cur.is_word = True

    def discard(self, word):
        cur = self
        for letter in word:
            cur = cur.children[letter]
            cur.remaining -= 1
        cur.is_word = False


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for w in words:
            root.add(w)
        ROWS, COLS = len(board), len(board[0])
        seen = [[False] * COLS for _ in range(ROWS)]
        result = []

        def dfs(r, c, node, prefix):
            if r < 0 or c < 0 or r == ROWS or c == COLS or seen[r][c]:
                return
            node = node.children.get(board[r][c])
            if node is None or node.remaining == 0:
                return
            seen[r][c] = True
            prefix += board[r][c]
            if node.is_word:
                result.append(prefix)
                root.discard(prefix)
            dfs(r - 1, c, node, prefix)
            dfs(r + 1, c, node, prefix)
            dfs(r, c - 1, node, prefix)
            dfs(r, c + 1, node, prefix)
            seen[r][c] = False

        for r in range(ROWS):
            for c in range(COLS):
                dfs(r, c, root, "")
        return result
