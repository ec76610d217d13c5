"""Every node shares one table of children, so letters can follow in any order.

Looks right: It looks like a field with a default value, and every inserted word is found.
Hint: How many tables of children does your code make: one for each node, or one in all?
Verdict: WA
Test: letters_out_of_order
Repair: shared nodes
Witness: {"operations": ["Trie", "insert", "startsWith"],
    "arguments": [[], ["ab"], ["b"]]}
"""


class Node:
    children: dict[str, "Node"] = {}

    def __init__(self) -> None:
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
