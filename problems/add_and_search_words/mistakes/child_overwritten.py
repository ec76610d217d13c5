"""Adding a word replaces a child that was there, so earlier words are lost.

Looks right: The word that was added last is always found.
Hint: Two words may begin with the same letter. What happens to the first when you add the second?
Verdict: WA
Test: same_first_letter
Repair: existing child
Witness: {"operations": ["WordDictionary", "addWord", "addWord", "search"], "arguments": [[],
    ["ab"], ["ac"], ["ab"]]}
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
            return any(self.matches(child, pattern, place + 1) for child in node.children.values())
        child = node.children.get(pattern[place])
        return child is not None and self.matches(child, pattern, place + 1)
