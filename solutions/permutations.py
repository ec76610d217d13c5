# Permutations
#
# You are given a list of different numbers. List every order in which all of them can be
# arranged.
#
# Give each arrangement once. The arrangements may come in any order.
#
# Example:
#
#     [4, 0, 7]  ->  [[4, 0, 7], [4, 7, 0], [0, 4, 7], [0, 7, 4], [7, 4, 0], [7, 0, 4]]
#
# There are three choices for the first place, two for the second and one for the last.
#
# Bounds:
#
# - length of nums: 1 to 6
# - each item of nums: -10 to 10
# - no two items of nums are equal


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        raise NotImplementedError
