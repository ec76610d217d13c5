"""A node is a plain dict of its children, with one more key where a word ends."""

from typing import Any

END = "$"


class Trie:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word + END:
            node = node.setdefault(letter, {})

    def search(self, word: str) -> bool:
        return self.startsWith(word + END)

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
