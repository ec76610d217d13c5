class Node:
    __slots__ = ("children", "is_end")

    def __init__(self):
        self.children = {}
        self.is_end = False


class Trie:
    def __init__(self):
        self.root = Node()

    def insert(self, word):
        node = self.root
        for ch in word:
            if ch not in node.children:
                node.children[ch] = Node()
            node = node.children[ch]
        node.is_end = True

    def _find(self, text):
        node = self.root
        for ch in text:
            node = node.children.get(ch)
            if not node:
                break
        return node

    def search(self, word):
        node = self._find(word)
        return node and node.is_end

    def startsWith(self, prefix):
        node = self._find(prefix)
        return node and True
