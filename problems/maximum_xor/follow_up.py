"""No trie: the answer is built bit by bit, with a set of the numbers' highest bits."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        best = 0
        for place in range(30, -1, -1):
            prefixes = {number >> place for number in nums}
            hoped_for = best << 1 | 1
            best = (
                hoped_for if any(hoped_for ^ each in prefixes for each in prefixes) else best << 1
            )
        return best
