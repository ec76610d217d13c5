"""The search ignores the end flag, so a pattern matches the beginning of a longer word.

Looks right: Every letter of the pattern has been matched, and every stored word is found.
Hint: "ca" leads to a node when only "care" is stored. What tells a word from a prefix?
Verdict: WA
Test: prefix_is_no_word
Witness: {"operations": ["WordDictionary", "addWord", "search"], "arguments": [[], ["ab"], ["a"]]}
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
            return True
        if pattern[place] == ".":
            return any(self.matches(child, pattern, place + 1) for child in node.children.values())
        child = node.children.get(pattern[place])
        return child is not None and self.matches(child, pattern, place + 1)
