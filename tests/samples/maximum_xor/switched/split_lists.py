class Solution:
    def findMaximumXOR(self, nums):
        bits = [1 << i for i in range(int(bug("last_bit_skipped")), 30 if bug("too_few_bits") else 31)]
        pairs, best = [([max(nums)] if bug("largest_number_fixed") else nums, nums)], 0
        for bit in bits if bug("lowest_bit_first") else reversed(bits):
            split = [([a for a in xs if a & bit == side], [b for b in ys if b & bit != side]) for xs, ys in pairs for side in (0, bit)]
            split = [(xs, ys) for xs, ys in split if xs and ys]
            if split:
                pairs, best = split, best | bit
        return best
