"""TODO: the plainest way to the answer, written without a look at the reference."""

from itertools import combinations


class Solution:
    def countPicks(self, nums: list[int], target: int) -> int:
        picks = (pick for size in range(len(nums) + 1) for pick in combinations(nums, size))
        return sum(sum(pick) == target for pick in picks)
