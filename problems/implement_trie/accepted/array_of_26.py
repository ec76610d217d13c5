"""The trie is its own node, with a slot for each letter."""


class Trie:
    def __init__(self) -> None:
        self.slots: list[Trie | None] = [None] * 26
        self.is_end = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            slot = ord(letter) - ord("a")
            child = node.slots[slot]
            if child is None:
                child = node.slots[slot] = Trie()
            node = child
        node.is_end = True

    def search(self, word: str) -> bool:
        node = self.walk(word)
        return node is not None and node.is_end

    def startsWith(self, prefix: str) -> bool:
        return self.walk(prefix) is not None

    def walk(self, text: str) -> "Trie | None":
        node = self
        for letter in text:
            child = node.slots[ord(letter) - ord("a")]
            if child is None:
                return None
            node = child
        return node
