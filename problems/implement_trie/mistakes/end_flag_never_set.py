"""No node is marked as the end of a word, so search finds nothing.

Looks right: All the letters are stored, and startsWith is always right.
Hint: What does search ask of the last node, and which line makes that true?
Verdict: WA
Test: words_are_found
Witness: {"operations": ["Trie", "insert", "search"],
    "arguments": [[], ["a"], ["a"]]}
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
