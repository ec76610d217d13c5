"""Each call may choose from all the candidates, so a way is given in each of its orders.

Looks right: Every list adds up to the target, and no two lists are equal.
Hint: After you have moved on to a later candidate, what stops you from going back to an earlier
    one?
Verdict: WA
Test: tiny_inputs
Witness: {"candidates": [2, 3], "target": 5}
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
                extend(0, left - numbers[place])
                path.pop()

        extend(0, target)
        return found
