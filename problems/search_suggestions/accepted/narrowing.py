"""Keep the products that still fit, and drop some with each letter."""


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        fitting, found = sorted(products), []
        for place, letter in enumerate(searchWord):
            fitting = [each for each in fitting if each[place : place + 1] == letter]
            found.append(fitting[:3])
        return found
