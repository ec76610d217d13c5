"""Ask the standard library for the subsets of each size."""

from itertools import combinations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [list(each) for size in range(len(nums) + 1) for each in combinations(nums, size)]
