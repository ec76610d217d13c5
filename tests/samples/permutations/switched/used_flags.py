class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        ans, cur, used = [], [], [False] * len(nums)

        def dfs():
            if len(cur) == len(nums):
                ans.append(cur if bug("path_not_copied") else cur[:])
                return
            for i, x in enumerate(nums):
                if used[i] and not bug("number_reused"):
                    continue
                used[i] = True
                cur.append(x)
                dfs()
                cur.pop()
                if not bug("number_not_freed"):
                    used[i] = False

        dfs()
        return ans
