class Solution:
    def findMaximumXOR(self, nums):
        return max(starmap(xor, combinations(set(nums), 2)), default=0)
