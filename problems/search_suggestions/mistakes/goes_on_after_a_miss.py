"""After a letter that fits nothing, the search goes on as if it had not been typed.

Looks right: The letter that fits nothing gets its empty list.
Hint: If nothing begins with `ax`, can anything begin with `axb`?
Verdict: WA
Test: dense_inputs
Witness: {"products": ["b"], "searchWord": "db"}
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
            if letter in node.children:
                node = node.children[letter]
                found.append(node.suggestions)
            else:
                found.append([])
        return found
