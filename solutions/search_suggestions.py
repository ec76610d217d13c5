# Search Suggestions
#
# A shop has a list of products, and a customer types a word one letter at a time. After each
# letter, suggest the products that begin with everything typed so far. If there are more than
# three, suggest the three that come first in dictionary order.
#
# Return one list for each letter of the word, with its products in dictionary order. A list is
# empty if no product fits.
#
# Example:
#
#     products = ["pear", "plum", "peach", "pea", "fig"], searchWord = "pears"
#
#     p      ["pea", "peach", "pear"]
#     pe     ["pea", "peach", "pear"]
#     pea    ["pea", "peach", "pear"]
#     pear   ["pear"]
#     pears  []
#
# "plum" begins with p too, but it is fourth in dictionary order.
#
# Bounds:
#
# - length of products: 1 to 1,000
# - length of each item of products: 1 to 3,000
# - every letter of each item of products is from a to z
# - no two items of products are equal
# - length of searchWord: 1 to 1,000
# - every letter of searchWord is from a to z
# - letters in all the products: 1 to 20,000


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        raise NotImplementedError
