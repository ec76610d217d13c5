"""Try every count of the first candidate, and leave the rest to the others."""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if not candidates:
            return [] if target else [[]]
        first, *others = candidates
        return [
            [first] * count + rest
            for count in range(target // first + 1)
            for rest in self.combinationSum(others, target - count * first)
        ]
