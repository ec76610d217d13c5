"""The subset with nothing in it is left out.

Looks right: Each choice makes a new subset, so it seems enough to record after choosing.
Hint: A list of n numbers has 2^n subsets. How many do you give?
Verdict: WA
Test: tiny_inputs
Witness: {"nums": [0]}
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            for place in range(start, len(nums)):
                path.append(nums[place])
                found.append(path.copy())
                extend(place + 1)
                path.pop()

        extend(0)
        return found
