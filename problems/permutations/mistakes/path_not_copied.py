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
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(path) == len(nums):
                found.append(path)
                return
            for place, number in enumerate(nums):
                if not used[place]:
                    used[place] = True
                    path.append(number)
                    extend()
                    path.pop()
                    used[place] = False

        extend()
        return found
