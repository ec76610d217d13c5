"""The oracle: keep a set of the words, and try every letter in the place of each dot."""

from itertools import product
from string import ascii_lowercase


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        choices = [ascii_lowercase if letter == "." else letter for letter in word]
        return any("".join(letters) in self.words for letters in product(*choices))
