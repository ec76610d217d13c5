class Trie:
    def __init__(self, kids={}):
        self.kids = kids
        self.end = False

    def insert(self, word):
        node = self
        for ch in word:
            node = node.kids.setdefault(ch, Trie())
        node.end = True


class Solution:
    def findWords(self, board, words):
        trie = Trie()
        for word in words:
            trie.insert(word)
        self.letters = {(i, j): ch for i, row in enumerate(board) for j, ch in enumerate(row)}
        self.found = set()
        for cell in self.letters:
            self.search(cell, trie, "", set())
        return list(self.found)

    def search(self, cell, parent, text, seen):
        ch = self.letters.get(cell)
        if cell in seen or ch not in parent.kids:
            return
        node = parent.kids[ch]
        if node.end:
            self.found.add(text + ch)
        i, j = cell
        seen.add(cell)
        for near in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            self.search(near, node, text + ch, seen)
        seen.remove(cell)
        if not node.kids:
            parent.kids.pop(ch)
