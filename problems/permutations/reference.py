"""Backtracking: fill the next place with each number that is not in use.

Time O(n n!), space O(n) besides the answer.
"""


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(path) == len(nums):
                found.append(path.copy())
                return
            for place, number in enumerate(nums):
                if not used[place]:
                    used[place] = True
                    path.append(number)
                    extend()
                    path.pop()
                    # Key line: the number is free again, for the arrangements that come later.
                    used[place] = False

        extend()
        return found
