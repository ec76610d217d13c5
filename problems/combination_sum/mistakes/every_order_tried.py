"""The search reaches each way in all of its orders, and throws the repeats away.

Looks right: The answers are right, and a set removes the repeats cheaply.
Hint: How many orders has a way of fifteen numbers? How could the search reach only one of them?
Verdict: TLE
Test: many_orders
"""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        numbers = sorted(candidates)
        found: set[tuple[int, ...]] = set()
        path: list[int] = []

        def extend(left: int) -> None:
            if left == 0:
                found.add(tuple(sorted(path)))
                return
            for place in range(len(numbers)):
                if numbers[place] > left:
                    break
                path.append(numbers[place])
                extend(left - numbers[place])
                path.pop()

        extend(target)
        return list(map(list, found))
