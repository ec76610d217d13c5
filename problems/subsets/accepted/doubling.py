"""Each number doubles the subsets: those without it, and the same ones with it."""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for number in nums:
            found += [[number, *subset] for subset in found]
        return found
