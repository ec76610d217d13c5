"""Inserting a word replaces a child that was there, so earlier words are lost.

Looks right: The word that was inserted last is always found, and so are words with other first
    letters.
Hint: After "ab" and then "ac" are inserted, which node does the root's "a" lead to?
Verdict: WA
Test: same_first_letter
Repair: existing child
Witness: {"operations": ["Trie", "insert", "insert", "search"],
    "arguments": [[], ["ab"], ["ac"], ["ab"]]}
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
            node.children[letter] = Node()
            node = node.children[letter]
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
