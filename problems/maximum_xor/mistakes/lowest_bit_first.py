"""The bits are stored from the lowest up, so the greedy walk favours the bit that is worth least.

Looks right: Taking bits from the low end is the easy way to read a number, and every step still
    takes the opposite bit.
Hint: One choice can rule out later ones. Which bit can you least afford to lose?
Verdict: WA
Test: low_bits_mislead
Repair: reversal
Witness: {"nums": [0, 3, 5]}
"""

from typing import Any

Trie = list[Any]
"""A node is its two children: the one for a 0, and the one for a 1."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        places = range(max(nums).bit_length())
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
