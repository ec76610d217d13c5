class Solution:
    def permute(self, nums):
        out = []

        def go(k):
            if k == len(nums):
                out.append(nums if bug("path_not_copied") else nums.copy())
            for j in range(k, len(nums)):
                nums[k], nums[j] = nums[j], nums[k]
                go(j + 1 if bug("goes_on_after_the_partner") else k + 1)
                if not bug("swap_not_undone"):
                    nums[k], nums[j] = nums[j], nums[k]

        go(0)
        return out
