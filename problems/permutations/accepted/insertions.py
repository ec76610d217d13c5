"""Put each number into every gap of every arrangement of the numbers before it."""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for count, number in enumerate(nums):
            found = [[*old[:gap], number, *old[gap:]] for old in found for gap in range(count + 1)]
        return found
