"""A trie of node objects, with each number written as a word of 32 zeros and ones."""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        root, best = Node(), 0
        for number in nums:
            node = partner = root
            xor = 0
            for bit in f"{number:032b}":
                if bit not in node.children:
                    node.children[bit] = Node()
                node = node.children[bit]
                opposite = "1" if bit == "0" else "0"
                xor = 2 * xor + (opposite in partner.children)
                partner = partner.children[opposite if opposite in partner.children else bit]
            best = max(best, xor)
        return best
