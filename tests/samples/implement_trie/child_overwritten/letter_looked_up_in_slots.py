class Trie:
    def __init__(self):
        self.slots = [None] * 26
        self.complete = False

    def insert(self, word):
        node = self
        for letter in word:
            i = ord(letter) - ord("a")
            if letter not in node.slots:
                node.slots[i] = Trie()
            node = node.slots[i]
        node.complete = True

    def _walk(self, text):
        node = self
        for letter in text:
            node = node.slots[ord(letter) - ord("a")]
            if node is None:
                break
        return node

    def search(self, word):
        node = self._walk(word)
        return node is not None and node.complete

    def startsWith(self, prefix):
        return self._walk(prefix) is not None
