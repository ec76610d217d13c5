class Solution:
    def subsets(self, nums):
        self.found = [] if bug("empty_subset_missing") else [[]]
        self.extend(sorted(nums), 0, [])
        return self.found

    def extend(self, values, low, chosen):
        k = low
        while k < len(values) - bug("largest_never_chosen"):
            chosen += [values[k]]
            self.found.append(chosen if bug("path_not_copied") else list(chosen))
            self.extend(values, 1 + (low if bug("earlier_numbers_offered_again") else k), chosen)
            if not bug("choice_not_undone"):
                del chosen[-1]
            k += 1
