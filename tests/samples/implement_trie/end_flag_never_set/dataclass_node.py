from dataclasses import dataclass, field


@dataclass
class Node:
    children: dict = field(default_factory=dict)
    terminal: bool = False


class Trie:
    def __init__(self):
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]

    def _descend(self, text: str):
        node = self.root
        for letter in text:
            if (node := node.children.get(letter)) is None:
                return None
        return node

    def search(self, word: str) -> bool:
        node = self._descend(word)
        return node.terminal if node else False

    def startsWith(self, prefix: str) -> bool:
        return self._descend(prefix) is not None
