"""A trie of dicts, searched without recursion: keep every node that the pattern has reached."""

from typing import Any

END = "$"


class WordDictionary:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = {}

    def search(self, word: str) -> bool:
        nodes = [self.root]
        for letter in word:
            if letter == ".":
                nodes = [child for node in nodes for key, child in node.items() if key != END]
            else:
                nodes = [node[letter] for node in nodes if letter in node]
        return any(END in node for node in nodes)
