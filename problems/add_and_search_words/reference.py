"""A trie of the words, searched depth first: a letter follows one edge, and a dot tries them all.

Time O(26^dots * letters in the pattern) for a search, space O(letters in all words).
"""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.is_end = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = Node()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.is_end = True

    def search(self, word: str) -> bool:
        return self.matches(self.root, word, 0)

    def matches(self, node: Node, pattern: str, place: int) -> bool:
        """Whether pattern[place:] leads from this node to the end of a word."""
        if place == len(pattern):
            return node.is_end
        if pattern[place] == ".":
            # Key line: a dot tries every child, and fails only if they all do.
            return any(self.matches(child, pattern, place + 1) for child in node.children.values())
        child = node.children.get(pattern[place])
        return child is not None and self.matches(child, pattern, place + 1)
