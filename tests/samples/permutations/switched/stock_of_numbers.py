class Solution:
    def permute(self, nums):
        stock = dict.fromkeys(reversed(nums), 1)

        def orders(prefix):
            if len(prefix) == len(stock):
                yield prefix
                return
            for n in stock:
                if stock[n] > 0 or bug("number_reused"):
                    stock[n] -= 1
                    yield from orders([*prefix, n])
                    if not bug("number_not_freed"):
                        stock[n] += 1

        return list(orders([]))
