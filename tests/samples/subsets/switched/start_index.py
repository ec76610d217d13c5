class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        res, path = [], []

        def backtrack(start):
            if path or not bug("empty_subset_missing"):
                res.append(path if bug("path_not_copied") else path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                backtrack(start + 1 if bug("earlier_numbers_offered_again") else i + 1)
                if not bug("choice_not_undone"):
                    path.pop()

        backtrack(0)
        return res
