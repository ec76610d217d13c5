# Subsets
#
# You are given a list of different numbers. List every way to pick some of them. Picking none and
# picking all of them both count.
#
# Give each subset once. The subsets may come in any order, and so may the numbers within one.
#
# Example:
#
#     [4, -1, 7]  ->  [[], [4], [-1], [7], [4, -1], [4, 7], [-1, 7], [4, -1, 7]]
#
# [-1, 4] is the same subset as [4, -1], so only one of them is listed.
#
# Bounds:
#
# - length of nums: 1 to 10
# - each item of nums: -10 to 10
# - no two items of nums are equal


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        raise NotImplementedError
