"""Nothing stops a number from being chosen again.

Looks right: Each arrangement has the right length, and all the right ones are there.
Hint: Which numbers are still free when you fill the second place?
Verdict: WA
Test: tiny_inputs
Witness: {"nums": [-1, 0]}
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
                    path.append(number)
                    extend()
                    path.pop()

        extend()
        return found
