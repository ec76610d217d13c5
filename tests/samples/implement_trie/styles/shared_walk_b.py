class TrieNode:
    def __init__(self):
        self.links = {}
        self.end = False


class Trie:
    def __init__(self):
        self.root = TrieNode()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.links:
                node.links[letter] = TrieNode()
            node = node.links[letter]
        node.end = True

    def _find(self, text):
        node = self.root
        for letter in text:
            node = node.links.get(letter)
            if node is None:
                break
        return node

    def search(self, word: str) -> bool:
        last = self._find(word)
        return last is not None and last.end

    def startsWith(self, prefix: str) -> bool:
        return self._find(prefix) is not None
