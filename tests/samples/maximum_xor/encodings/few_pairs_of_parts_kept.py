class Solution:
    def findMaximumXOR(self, nums):
        pairs, best = [(nums, nums)], 0
        for place in range(30, -1, -1):
            differing = []
            for pair in pairs:
                left, right = ([[n for n in s if n >> place & 1 == b] for b in (0, 1)] for s in pair)
                differing += [each for each in zip(left, right[::-1]) if all(each)]
            if differing:
                pairs, best = differing[:64], best | 1 << place
        return best
