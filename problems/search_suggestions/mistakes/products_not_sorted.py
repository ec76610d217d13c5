"""The suggestions come in the order of the list, and not in dictionary order.

Looks right: Every suggestion begins with the prefix, and there are never more than three.
Hint: When several products fit, what decides which come first?
Verdict: WA
Test: dense_inputs
Witness: {"products": ["ea", "e", "ae"], "searchWord": "e"}
"""

MOST = 3


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.suggestions: list[str] = []


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = Node()
        for product in products:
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
