from bisect import bisect_left


class Solution:
    def findMaximumXOR(self, nums):
        ordered = sorted(set(nums))
        ones = (1 << ordered[-1].bit_length()) - 1
        best = 0
        for number in ordered:
            at = bisect_left(ordered, number ^ ones)
            best = max(best, *(number ^ each for each in ordered[max(at - 8, 0) : at + 8]))
        return best
