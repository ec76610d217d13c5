"""The end flag is set on every node of a word, so each of its prefixes counts as a word.

Looks right: Every inserted word is found, and the line that sets the flag is only one indent away.
Hint: How many nodes should one insert mark as the end of a word?
Verdict: WA
Test: prefix_is_no_word
Witness: {"operations": ["Trie", "insert", "search"],
    "arguments": [[], ["ab"], ["a"]]}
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
