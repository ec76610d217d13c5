"""The oracle: try every pair. A long list is first split by its bits, until the parts are short."""

SHORT = 8


def best_between(ones: list[int], others: list[int], place: int) -> int:
    if min(len(ones), len(others)) <= SHORT or place < 0:
        return max(one ^ other for one in ones for other in others)
    left, right = (
        [[n for n in part if n >> place & 1 == bit] for bit in (0, 1)] for part in (ones, others)
    )
    differing = [(left[bit], right[1 - bit]) for bit in (0, 1) if left[bit] and right[1 - bit]]
    return max(best_between(*pair, place - 1) for pair in differing or [(ones, others)])


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        different = list(set(nums))
        return best_between(different, different, 30)
