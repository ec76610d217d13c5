"""The answer holds the search's own list, which goes on changing.

Looks right: Print the path at the moment when it is recorded, and it is right.
Hint: How many lists does the answer really hold, and what is in them once the search has
    backtracked?
Verdict: WA
Test: tiny_inputs
Repair: copy
Witness: {"nums": [0]}
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            found.append(path)
            for place in range(start, len(nums)):
                path.append(nums[place])
                extend(place + 1)
                path.pop()

        extend(0)
        return found
