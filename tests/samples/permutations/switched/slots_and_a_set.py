class Solution:
    def permute(self, nums):
        self.taken = set()
        self.orders = []
        self.fill([None] * len(nums), 0, sorted(nums))
        return self.orders

    def fill(self, slots, place, values):
        if place == len(slots):
            self.orders.append(slots if bug("path_not_copied") else list(slots))
        else:
            for value in values:
                key = abs(value) if bug("sign_lost_in_key") else value
                if bug("number_reused") or key not in self.taken:
                    self.taken.add(key)
                    slots[place] = value
                    self.fill(slots, place + 1, values)
                    if not bug("number_not_freed"):
                        self.taken.discard(key)
