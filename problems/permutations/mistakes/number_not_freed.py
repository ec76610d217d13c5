"""A number stays in use after the search comes back from it.

Looks right: The number is taken off the path, so the choice seems to be undone.
Hint: A choice changes two things. Do you put both of them back?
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
                    used[place] = True
                    path.append(number)
                    extend()
                    path.pop()

        extend()
        return found
