"""One node for each prefix, with a child for each next letter and a flag where a word ends.

Time O(letters in the argument) for a call, space O(letters in all words).
"""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.is_end = False


class Trie:
    def __init__(self) -> None:
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        # Key line: only the last node is the end of a word.
        node.is_end = True

    def search(self, word: str) -> bool:
        node = self.find(word)
        return node is not None and node.is_end

    def startsWith(self, prefix: str) -> bool:
        return self.find(prefix) is not None

    def find(self, prefix: str) -> Node | None:
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
