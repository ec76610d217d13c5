class Trie:
    def __init__(self):
        self.child = [None] * 26
        self.last = False

    def insert(self, word):
        node = self
        for k in (ord(c) - 97 for c in word):
            node.child[k] = node.child[k] or Trie()
            node = node.child[k]
        node.last = True

    def walk(self, s):
        node, i = self, 0
        while node and i < len(s):
            node = node.child[ord(s[i]) - 97]
            i += 1
        return node

    def search(self, word):
        return self.walk(word) is not None

    def startsWith(self, prefix):
        return self.walk(prefix) is not None
