"""TODO: the solution that you would show in an interview. It gives the expected answers."""


class Solution:
    def countPicks(self, nums: list[int], target: int) -> int:
        def count(place: int, left: int) -> int:
            if left == 0:
                return 1
            if left < 0 or place == len(nums):
                return 0
            return count(place + 1, left - nums[place]) + count(place + 1, left)

        return count(0, target)
