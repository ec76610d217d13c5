"""The search method ignores the end flag, so it is true for any prefix of a word.

Looks right: The walk is the same as that of startsWith, and every inserted word is found.
Hint: After only "ab" is inserted, the walk for "a" reaches a node. Is "a" a word?
Verdict: WA
Test: prefix_is_no_word
Witness: {"operations": ["Trie", "insert", "search"],
    "arguments": [[], ["abc"], ["ab"]]}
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
        return self.find(word) is not None

    def startsWith(self, prefix: str) -> bool:
        return self.find(prefix) is not None

    def find(self, prefix: str) -> Node | None:
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
