"""In a sorted list, the products with a prefix begin just where that prefix would be put."""

from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        ordered, found = sorted(products), []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            start = bisect_left(ordered, prefix)
            found.append([each for each in ordered[start : start + 3] if each.startswith(prefix)])
        return found
