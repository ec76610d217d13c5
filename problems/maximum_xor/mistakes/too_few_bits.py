"""Only 30 bits are read, so the highest bit of a large number is lost.

Looks right: Thirty bits hold every number up to a billion, which is the bound in many problems.
Hint: How many bits does 2,147,483,647 have?
Verdict: WA
Test: highest_bit
Witness: {"nums": [0, 1073741824]}
"""

from typing import Any

Trie = list[Any]
"""A node is its two children: the one for a 0, and the one for a 1."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        places = range(29, -1, -1)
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
