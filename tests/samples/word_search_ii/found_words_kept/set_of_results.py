class TrieNode:
    def __init__(self):
        self.children, self.word = {}, None


class Solution:
    def findWords(self, board, words):
        root, res, seen = TrieNode(), set(), set()
        for w in words:
            cur = root
            for ch in w:
                cur = cur.children.setdefault(ch, TrieNode())
            cur.word = w

        def dfs(r, c, cur):
            if min(r, c) < 0 or r == len(board) or c == len(board[0]) or (r, c) in seen:
                return
            cur = cur.children.get(board[r][c])
            if cur:
                if cur.word:
                    res.add(cur.word)
                seen.add((r, c))
                dfs(r, c - 1, cur), dfs(r - 1, c, cur), dfs(r, c + 1, cur), dfs(r + 1, c, cur)
                seen.discard((r, c))

        for r in range(len(board)):
            for c in range(len(board[0])):
                dfs(r, c, root)
        return list(res)
