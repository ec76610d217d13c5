"""A choice stays in the path after the search comes back from it.

Looks right: The first branch is right, and each deeper call adds just one number.
Hint: When the call returns, is the path as it was before you chose?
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
                extend(place + 1)

        extend(0)
        return found
