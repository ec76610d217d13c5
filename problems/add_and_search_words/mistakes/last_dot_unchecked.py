"""A dot at the end of the pattern accepts any child, even where no word ends.

Looks right: A dot matches any letter, so it seems enough that there is one more letter.
Hint: Does "ca." match "care"? What must be true of the node that the last dot leads to?
Verdict: WA
Test: dot_at_the_end
Witness: {"operations": ["WordDictionary", "addWord", "search"], "arguments": [[], ["ab"], ["."]]}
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
        if pattern[place:] == ".":
            return bool(node.children)
        if pattern[place] == ".":
            return any(self.matches(child, pattern, place + 1) for child in node.children.values())
        child = node.children.get(pattern[place])
        return child is not None and self.matches(child, pattern, place + 1)
