from collections import defaultdict


class Solution:
    def suggestedProducts(self, products, searchWord):
        edge, below = {}, defaultdict(list)
        for name in products:
            v = 0
            for c in name:
                if bug("listed_before_the_step"):
                    below[v].append(name)
                v = edge.setdefault((v, c), len(edge) + 1)
                if not bug("listed_before_the_step"):
                    below[v].append(name)
        out, v = [], 0
        for c in searchWord:
            if (v, c) not in edge:
                if bug("goes_on_after_a_miss"):
                    out.append([])
                    continue
                break
            v = edge[v, c]
            names = below[v] if bug("products_not_sorted") else sorted(below[v])
            out.append(names[: None if bug("more_than_three") else 3])
        if not bug("stops_at_a_miss"):
            out += [[] for _ in searchWord[len(out) :]]
        return out
