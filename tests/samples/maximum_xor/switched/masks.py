class Solution:
    def findMaximumXOR(self, nums):
        bits = list(range(29 if bug("too_few_bits") else 30, 0 if bug("last_bit_skipped") else -1, -1))
        best = mask = 0
        for bit in bits[::-1] if bug("lowest_bit_first") else bits:
            mask |= 1 << bit
            seen = {n & mask for n in nums}
            starts = [max(nums) & mask] if bug("largest_number_fixed") else seen
            if any((best | 1 << bit) ^ p in seen for p in starts):
                best |= 1 << bit
        return best
