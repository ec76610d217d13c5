"""Dynamic programming: keep the ways to make every sum, and bring in one candidate at a time."""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        ways: list[list[list[int]]] = [[[]], *([] for _ in range(target))]
        for number in candidates:
            for total in range(number, target + 1):
                ways[total] += [[*way, number] for way in ways[total - number]]
        return ways[target]
