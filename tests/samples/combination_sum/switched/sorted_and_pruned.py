class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if not bug("stops_on_unsorted"):
            candidates.sort()
        res, path = [], []

        def dfs(start, remain):
            if remain == 0:
                res.append(path if bug("path_not_copied") else path[:])
                return
            for i in range(0 if bug("repeats_in_another_order") else start, len(candidates)):
                if candidates[i] > remain:
                    break
                path.append(candidates[i])
                dfs(i + 1 if bug("each_used_once") else i, remain - candidates[i])
                path.pop()

        dfs(0, target)
        return res
