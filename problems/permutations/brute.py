"""Ask the standard library."""

from itertools import permutations


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        return list(map(list, permutations(nums)))
