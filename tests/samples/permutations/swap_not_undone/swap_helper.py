def swap(a, i, j):
    tmp = a[i]
    a[i] = a[j]
    a[j] = tmp


class Solution:
    def permute(self, nums):
        result = []
        self.helper(sorted(nums), 0, result)
        return result

    def helper(self, arr, begin, result):
        if begin >= len(arr) - 1:
            result.append(arr[:])
            return
        for i in range(begin, len(arr)):
            swap(arr, begin, i)
            self.helper(arr, begin + 1, result)
