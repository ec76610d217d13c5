class Solution:
    def subsets(self, nums):
        def pick(first, missing, bag):
            if missing == 0:
                yield bag if bug("path_not_copied") else bag.copy()
                return
            for at, x in enumerate(nums[first:], first):
                bag.append(x)
                after = first if bug("earlier_numbers_offered_again") else at
                yield from pick(after + 1, missing - 1, bag)
                if not bug("choice_not_undone"):
                    bag.pop()

        smallest = 1 if bug("empty_subset_missing") else 0
        stop = len(nums) if bug("whole_list_missing") else len(nums) + 1
        return [s for size in range(smallest, stop) for s in pick(0, size, [])]
