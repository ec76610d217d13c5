"""Count in binary. Each bit of the count says whether one number is picked."""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [number for place, number in enumerate(nums) if mask >> place & 1]
            for mask in range(1 << len(nums))
        ]
