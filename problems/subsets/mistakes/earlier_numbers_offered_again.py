"""The next call starts after this call's start, and not after the number that was chosen.

Looks right: The start moves on by one in each call, and for the first choice the two are the same.
Hint: After you choose the third number, from where should the next choice be made?
Verdict: WA
Test: tiny_inputs
Witness: {"nums": [-1, 0]}
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int) -> None:
            found.append(path.copy())
            for place in range(start, len(nums)):
                path.append(nums[place])
                extend(start + 1)
                path.pop()

        extend(0)
        return found
