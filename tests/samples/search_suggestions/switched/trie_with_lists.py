class Node:
    def __init__(self):
        self.children = {}
        self.top = []


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        root = Node()
        for word in products if bug("products_not_sorted") else sorted(products):
            node = root
            for ch in word:
                node = node.children.setdefault(ch, Node())
                if len(node.top) < (4 if bug("more_than_three") else 3):
                    node.top.append(word)
        res, node = [], root
        for ch in searchWord:
            if ch in node.children:
                node = node.children[ch]
                res.append(node.top)
            elif bug("stops_at_a_miss"):
                break
            else:
                res.append([])
                if not bug("goes_on_after_a_miss"):
                    node = Node()
        return res
