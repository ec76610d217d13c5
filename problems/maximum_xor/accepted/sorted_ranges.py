"""No nodes: in sorted order, the numbers that begin with the same bits stand next to each other."""

from bisect import bisect_left


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        ordered = sorted(set(nums))

        def halves(part: range, place: int) -> tuple[range, range]:
            first_one = (ordered[part.start] >> place | 1) << place
            middle = bisect_left(ordered, first_one, part.start, part.stop)
            return range(part.start, middle), range(middle, part.stop)

        pairs, best = [(range(len(ordered)), range(len(ordered)))], 0
        for place in range(30, -1, -1):
            differing = []
            for one, other in pairs:
                ours, theirs = halves(one, place), halves(other, place)
                differing += [pair for pair in zip(ours, theirs[::-1], strict=True) if all(pair)]
            if differing:
                pairs, best = differing, best | 1 << place
        return best
