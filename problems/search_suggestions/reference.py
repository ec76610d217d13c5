"""A trie in which each node keeps the first three products that pass through it.

Time O(L log n) for n products of L letters in all, space O(L).
"""

MOST = 3


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.suggestions: list[str] = []


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = Node()
        # Key line: in dictionary order, the first three to reach a node are the right three.
        for product in sorted(products):
            node = root
            for letter in product:
                if letter not in node.children:
                    node.children[letter] = Node()
                node = node.children[letter]
                if len(node.suggestions) < MOST:
                    node.suggestions.append(product)

        found = []
        node, nowhere = root, Node()
        for letter in searchWord:
            node = node.children.get(letter, nowhere)
            found.append(node.suggestions)
        return found
