"""It takes the one richest cell."""


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        return max(map(max, grid))
