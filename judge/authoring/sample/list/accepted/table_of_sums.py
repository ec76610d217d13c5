"""A fair solution by another road: keep the number of ways to make every sum."""


class Solution:
    def countPicks(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for number in nums:
            for total in range(target, number - 1, -1):
                ways[total] += ways[total - number]
        return ways[target]
