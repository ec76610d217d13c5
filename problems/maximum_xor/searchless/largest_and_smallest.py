"""It pairs the largest number with the smallest."""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        return max(nums) ^ min(nums)
