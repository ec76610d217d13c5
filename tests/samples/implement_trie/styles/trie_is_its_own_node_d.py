class Trie:
    def __init__(self) -> None:
        self.kids = [None] * 26
        self.terminal = False

    def insert(self, word: str) -> None:
        node = self
        for ch in word:
            slot = ord(ch) - ord("a")
            if node.kids[slot] is None:
                node.kids[slot] = Trie()
            node = node.kids[slot]
        node.terminal = True

    def _descend(self, text):
        node = self
        for ch in text:
            node = node.kids[ord(ch) - ord("a")]
            if node is None:
                break
        return node

    def search(self, word: str) -> bool:
        last = self._descend(word)
        return last is not None and last.terminal

    def startsWith(self, prefix: str) -> bool:
        return self._descend(prefix) is not None
