"""The answer ends at the first letter that fits nothing.

Looks right: No later prefix can match, so there seems to be nothing more to say.
Hint: How many lists must the answer have?
Verdict: WA
Test: dense_inputs
Witness: {"products": ["e"], "searchWord": "g"}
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
                if len(node.suggestions) < MOST:
                    node.suggestions.append(product)

        found = []
        node = root
        for letter in searchWord:
            if letter not in node.children:
                break
            node = node.children[letter]
            found.append(node.suggestions)
        return found
