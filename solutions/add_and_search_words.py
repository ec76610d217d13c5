# Add and Search Words
#
# Write a class that stores words, and can say whether some stored word matches a pattern. In a
# pattern, a letter matches only that letter, and a dot matches any one letter. A word matches
# only if it is exactly as long as the pattern.
#
# - addWord stores a word.
# - search takes a pattern, and says whether any stored word matches it.
#
# Each input makes a new, empty WordDictionary, and then calls its methods in some order.
#
# Example:
#
#     call              answer
#     addWord("cold")
#     addWord("care")
#     search("care")    True
#     search("cord")    False
#     search("c.re")    True      "care" matches, though "cold" does not
#     search("c.l.")    True      "cold" matches
#     search("ca.")     False     no word has three letters
#     search("care.")   False     a dot must match a letter
#
# Bounds:
#
# - calls: 1 to 10,000
# - letters in a word or a pattern: 1 to 25
# - dots in a pattern: 0 to 2
# - a word holds only a to z, and a pattern may also hold dots


class WordDictionary:
    def __init__(self) -> None:
        raise NotImplementedError

    def addWord(self, word: str) -> None:
        raise NotImplementedError

    def search(self, word: str) -> bool:
        raise NotImplementedError
