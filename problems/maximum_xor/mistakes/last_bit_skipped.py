"""The loop over the bits stops before bit 0.

Looks right: The loop counts down from the highest bit, and the answer is never more than 1 too
    small.
Hint: What is the last value that your loop over the bits takes?
Verdict: WA
Test: every_bit
Witness: {"nums": [0, 1]}
"""

from typing import Any

Trie = list[Any]
"""A node is its two children: the one for a 0, and the one for a 1."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        places = range(max(nums).bit_length() - 1, 0, -1)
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
        return max(map(best_xor_with, nums))
