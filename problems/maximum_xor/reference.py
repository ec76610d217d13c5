"""A trie of the numbers' bits. Each number walks down it, and takes the opposite bit when it can.

Time O(numbers * bits), space O(numbers * bits).
"""

from typing import Any

Trie = list[Any]
"""A node is its two children: the one for a 0, and the one for a 1."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        # Key line: the highest bit comes first, since it is worth more than all the others.
        places = range(max(nums).bit_length() - 1, -1, -1)
        root: Trie = [None, None]

        def insert(number: int) -> None:
            node = root
            for place in places:
                bit = number >> place & 1
                if node[bit] is None:
                    node[bit] = [None, None]
                node = node[bit]

        def best_xor_with(number: int) -> int:
            node, xor = root, 0
            for place in places:
                bit = number >> place & 1
                # Key line: take the opposite bit whenever some number has it.
                if node[1 - bit] is not None:
                    node, xor = node[1 - bit], xor | 1 << place
                else:
                    node = node[bit]
            return xor

        for number in nums:
            insert(number)
        return max(map(best_xor_with, nums))
