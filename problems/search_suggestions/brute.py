"""Go through all the products for each prefix."""


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        prefixes = [searchWord[: place + 1] for place in range(len(searchWord))]
        return [sorted(p for p in products if p.startswith(prefix))[:3] for prefix in prefixes]
