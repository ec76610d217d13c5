class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        best = 0
        mask = 0
        for bit in range(30, -1, -1):
            mask |= 1 << bit
            prefixes = {num & mask for num in nums}
            wanted = best | (1 << bit)
            for prefix in prefixes:
                if prefix ^ wanted in prefixes:
                    best = wanted
                    break
        return best
