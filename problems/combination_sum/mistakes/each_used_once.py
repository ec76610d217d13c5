"""A candidate cannot be used a second time.

Looks right: It is the loop from Subsets, where moving on is what prevents repeats.
Hint: Which candidates may come after the one that you have just chosen?
Verdict: WA
Test: tiny_inputs
Witness: {"candidates": [2], "target": 4}
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        numbers = sorted(candidates)
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(path.copy())
                return
            for place in range(start, len(numbers)):
                if numbers[place] > left:
                    break
                path.append(numbers[place])
                extend(place + 1, left - numbers[place])
                path.pop()

        extend(0, target)
        return found
