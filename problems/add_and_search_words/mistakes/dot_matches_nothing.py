"""Dots at the end of the pattern may match no letter at all.

Looks right: The search has reached the end of a word, and the rest of the pattern accepts anything.
Hint: A dot stands for exactly one letter. What should happen if the word ends before the pattern
    does?
Verdict: WA
Test: too_many_dots
Witness: {"operations": ["WordDictionary", "addWord", "search"], "arguments": [[], ["a"], ["a."]]}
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
            if node.is_end and set(pattern[place:]) == {"."}:
                return True
            return any(self.matches(child, pattern, place + 1) for child in node.children.values())
        child = node.children.get(pattern[place])
        return child is not None and self.matches(child, pattern, place + 1)
