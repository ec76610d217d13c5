"""Backtracking: every path is a subset, and a path only grows by a later number.

Time O(n 2^n), space O(n) besides the answer.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            found.append(path.copy())
            for place in range(start, len(nums)):
                path.append(nums[place])
                # Key line: only later numbers may follow, so no subset comes in two orders.
                extend(place + 1)
                path.pop()

        extend(0)
        return found
