"""It sets every bit in which the numbers are not all alike."""

from functools import reduce
from operator import and_, or_


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        return int(reduce(or_, nums) ^ reduce(and_, nums))
