"""Swap each number that is left into the next place, and swap it back afterwards."""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                found.append(nums.copy())
            for other in range(place, len(nums)):
                nums[place], nums[other] = nums[other], nums[place]
                fill(place + 1)
                nums[place], nums[other] = nums[other], nums[place]

        fill(0)
        return found
