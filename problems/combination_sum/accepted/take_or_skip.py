"""Two choices at each step: take this candidate again, or leave it for good."""


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []

        def choose(place: int, path: list[int]) -> None:
            if sum(path) == target:
                found.append(path)
            elif sum(path) < target and place < len(candidates):
                choose(place, [*path, candidates[place]])
                choose(place + 1, path)

        choose(0, [])
        return found
