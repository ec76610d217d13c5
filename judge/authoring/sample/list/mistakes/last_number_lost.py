"""The search gives up at the end of the list before it asks whether the target is met.

Looks right: Both base cases are there.
Hint: What happens when the last number completes the sum?
Verdict: WA
Test: tiny_inputs
Witness: {"nums": [1], "target": 1}
"""


class Solution:
    def countPicks(self, nums: list[int], target: int) -> int:
        def count(place: int, left: int) -> int:
            if left < 0 or place == len(nums):
                return 0
            if left == 0:
                return 1
            return count(place + 1, left - nums[place]) + count(place + 1, left)

        return count(0, target)
