# Combination Sum
#
# You are given a list of different positive numbers, and a target. List every way to make the
# target by adding numbers from the list. You may use a number as often as you like.
#
# Two ways are the same if they use each number equally often. Give each way once. The ways may
# come in any order, and so may the numbers within one.
#
# Example:
#
#     candidates = [5, 2, 4], target = 9  ->  [[2, 2, 5], [4, 5]]
#
# [5, 4] is the same way as [4, 5], so only one of them is listed.
#
# Bounds:
#
# - length of candidates: 1 to 30
# - each item of candidates: 2 to 40
# - no two items of candidates are equal
# - target: 1 to 40
# - there are fewer than 150 ways


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        raise NotImplementedError
