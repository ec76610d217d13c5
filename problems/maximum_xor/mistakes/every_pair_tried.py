"""Every pair of numbers is tried.

Looks right: It is two lines long, and every answer is right.
Hint: 200,000 numbers make 20 billion pairs. Can one number find its best partner without looking at
    them all?
Verdict: TLE
Test: many_numbers
"""


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        best = 0
        for place, one in enumerate(nums):
            for other in nums[:place]:
                if one ^ other > best:
                    best = one ^ other
        return best
