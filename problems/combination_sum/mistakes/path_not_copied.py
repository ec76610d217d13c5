"""The answer holds the search's own list, which goes on changing.

Looks right: Print the path at the moment when it is recorded, and it is right.
Hint: How many lists does the answer really hold, and what is in them once the search has
    backtracked?
Verdict: WA
Test: tiny_inputs
Repair: copy
Witness: {"candidates": [2], "target": 2}
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        numbers = sorted(candidates)
        found: list[list[int]] = []
        path: list[int] = []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(path)
                return
            for place in range(start, len(numbers)):
                if numbers[place] > left:
                    break
                path.append(numbers[place])
                extend(place, left - numbers[place])
                path.pop()

        extend(0, target)
        return found
