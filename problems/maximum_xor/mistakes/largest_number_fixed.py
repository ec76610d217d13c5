"""The largest number is taken to be one of the pair.

Looks right: The largest number has the highest bit, and some number with that bit is nearly always
    needed.
Hint: Several numbers may have the highest bit. Must the largest of them have the best partner?
Verdict: WA
Test: largest_is_not_used
Witness: {"nums": [1, 2, 3]}
"""

from typing import Any

Trie = list[Any]
"""A node is its two children: the one for a 0, and the one for a 1."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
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
                if node[1 - bit] is not None:
                    node, xor = node[1 - bit], xor | 1 << place
                else:
                    node = node[bit]
            return xor

        for number in nums:
            insert(number)
        return best_xor_with(max(nums))
