class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_word = False
        self.count = 0  # words still to find at or below this node


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        self.root = TrieNode()
        for word in words:
            self.add(word)
        self.board = board
        self.visited = set()
        self.found = []
        for r in range(len(board)):
            for c in range(len(board[0])):
                self.dfs(r, c, self.root, "")
        return self.found

    def add(self, word):
        cur = self.root
        for ch in word:
            if ch not in cur.children:
                cur.children[ch] = TrieNode()
            cur = cur.children[ch]
            cur.count += 1
        cur.is_word = True

    def remove(self, word):
        cur = self.root
        for ch in word:
            cur = cur.children[ch]
            cur.count -= 1
        cur.is_word = False

    def dfs(self, r, c, node, prefix):
        if r < 0 or c < 0 or r == len(self.board) or c == len(self.board[0]):
            return
        letter = self.board[r][c]
        if (r, c) in self.visited or letter not in node.children:
            return
        node = node.children[letter]
        if node.count == 0:
            return
        prefix += letter
        if node.is_word:
            self.found.append(prefix)
            self.remove(prefix)
        self.visited.add((r, c))
        self.dfs(r + 1, c, node, prefix)
        self.dfs(r - 1, c, node, prefix)
        self.dfs(r, c + 1, node, prefix)
        self.dfs(r, c - 1, node, prefix)
        self.visited.remove((r, c))
