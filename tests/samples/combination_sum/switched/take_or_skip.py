class Solution:
    def combinationSum(self, candidates, target):
        self.items = candidates if bug("stops_on_unsorted") else sorted(candidates)
        self.goal = target
        self.ways = []
        self.decide(0, 0, [])
        return self.ways

    def decide(self, index, total, basket):
        if total == self.goal:
            self.ways.append(basket if bug("path_not_copied") else list(basket))
            return
        end = len(self.items) - 1 if bug("last_candidate_skipped") else len(self.items)
        if index >= end or total + self.items[index] > self.goal:
            return
        following = index + 1 if bug("each_used_once") else index
        if bug("repeats_in_another_order"):
            following = 0
        basket.append(self.items[index])
        self.decide(following, total + self.items[index], basket)
        basket.pop()
        self.decide(index + 1, total, basket)
