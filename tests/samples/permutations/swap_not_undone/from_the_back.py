class Solution:
    def permute(self, nums):
        def arrange(size):
            if size == 1:
                yield list(nums)
                return
            last = size - 1
            for other in range(last, -1, -1):
                nums[other], nums[last] = nums[last], nums[other]
                yield from arrange(last)

        return list(arrange(len(nums)))
