"""A dot tries only the first child, and returns whatever that gives.

Looks right: The loop over the children is there, and it works whenever a node has only one child.
Hint: A node may have two children. What happens when the first one leads to no match?
Verdict: WA
Test: forks_at_a_dot
Repair: first result
Witness: {"operations": ["WordDictionary", "addWord", "addWord", "search"], "arguments": [[],
    ["ab"], ["cd"], [".d"]]}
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
            for each in node.children.values():
                return self.matches(each, pattern, place + 1)
            return False
        child = node.children.get(pattern[place])
        return child is not None and self.matches(child, pattern, place + 1)
