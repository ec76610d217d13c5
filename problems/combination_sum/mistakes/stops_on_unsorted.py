"""The loop stops at the first candidate that is too large, though a later one may fit.

Looks right: It is right whenever the candidates are in rising order, as they are in most examples.
Hint: What must be true of the list for one large number to rule out all that come after it?
Verdict: WA
Test: tiny_inputs
Witness: {"candidates": [3, 2], "target": 2}
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        numbers = candidates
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
                extend(place, left - numbers[place])
                path.pop()

        extend(0, target)
        return found
