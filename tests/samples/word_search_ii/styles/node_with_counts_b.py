class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_word = False
        self.remaining = 0  # words through this node not found yet


class Trie:
    def __init__(self):
        self.root = TrieNode()

    def add(self, word):
        cur = self.root
        for c in word:
            if c not in cur.children:
                cur.children[c] = TrieNode()
            cur = cur.children[c]
            cur.remaining += 1
        cur.is_word = True

    def retire(self, word):
        cur = self.root
        for c in word:
            cur = cur.children[c]
            cur.remaining -= 1


class Solution:
    def findWords(self, board, words):
        trie = Trie()
        for w in words:
            trie.add(w)
        rows, cols = len(board), len(board[0])
        result, visiting = [], set()

        def dfs(r, c, node, prefix):
            if r < 0 or c < 0 or r == rows or c == cols or (r, c) in visiting:
                return
            node = node.children.get(board[r][c])
            if node is None or node.remaining == 0:
                return
            visiting.add((r, c))
            prefix += board[r][c]
            if node.is_word:
                result.append(prefix)
                node.is_word = False
                trie.retire(prefix)
            dfs(r - 1, c, node, prefix)
            dfs(r + 1, c, node, prefix)
            dfs(r, c - 1, node, prefix)
            dfs(r, c + 1, node, prefix)
            visiting.remove((r, c))

        for r in range(rows):
            for c in range(cols):
                dfs(r, c, trie.root, "")
        return result
