"""Backtracking: the numbers of a path never fall, so each way is reached in one order.

Time is exponential in the target. Space O(target) besides the answer.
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
                # Key line: this number may come again, but no earlier one may.
                extend(place, left - numbers[place])
                path.pop()

        extend(0, target)
        return found
