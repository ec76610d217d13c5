"""It adds up the whole grid."""


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        return sum(map(sum, grid))
