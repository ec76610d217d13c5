"""A swap is left in place after the search comes back from it.

Looks right: The number of arrangements is right, and so are all of them for two numbers.
Hint: The loop counts on the numbers staying where they were. Where are they after the call?
Verdict: WA
Test: tiny_inputs
Witness: {"nums": [-1, 0, 1]}
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def fill(place: int) -> None:
            if place == len(nums):
                found.append(nums.copy())
            for other in range(place, len(nums)):
                nums[place], nums[other] = nums[other], nums[place]
                fill(place + 1)

        fill(0)
        return found
