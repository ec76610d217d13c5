class Solution:
    def findMaximumXOR(self, nums):
        top = 30 if bug("too_few_bits") else max(nums).bit_length()
        order = range(1 if bug("last_bit_skipped") else 0, top)
        order = order if bug("lowest_bit_first") else order[::-1]
        trie, best = {}, 0
        for n in nums:
            node = trie
            for i in order:
                node = node.setdefault(n >> i & 1, {})
        for n in [max(nums)] if bug("largest_number_fixed") else nums:
            node, x = trie, 0
            for i in order:
                want = ~n >> i & 1
                x += (want in node) << i
                node = node[want if want in node else 1 - want]
            best = max(best, x)
        return best
