"""A prefix can get more than three suggestions.

Looks right: Few examples have four products with one prefix.
Hint: How long can one list of suggestions become?
Verdict: WA
Test: crowded_prefix
Witness: {"products": ["az", "am", "a", "aaa"], "searchWord": "a"}
"""

MOST = 3


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.suggestions: list[str] = []


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = Node()
        for product in sorted(products):
            node = root
            for letter in product:
                if letter not in node.children:
                    node.children[letter] = Node()
                node = node.children[letter]
                if len(node.suggestions) <= MOST:
                    node.suggestions.append(product)

        found = []
        node, nowhere = root, Node()
        for letter in searchWord:
            node = node.children.get(letter, nowhere)
            found.append(node.suggestions)
        return found
