class Solution:
    def combinationSum(self, candidates, target):
        self.coins = sorted(candidates)
        self.times = [0] * len(candidates)
        self.keys = set()
        self.spend(target)
        return [
            [c for c, n in zip(self.coins, key, strict=True) for _ in range(n)] for key in self.keys
        ]

    def spend(self, amount):
        if not amount:
            self.keys.add(tuple(self.times))
        for i, coin in enumerate(self.coins):
            if coin > amount:
                break
            self.times[i] += 1
            self.spend(amount - coin)
            self.times[i] -= 1
