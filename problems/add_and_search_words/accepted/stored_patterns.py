"""No trie: with at most two dots, every pattern that a word matches can be stored in a set."""


class WordDictionary:
    def __init__(self) -> None:
        self.patterns: set[str] = set()

    def addWord(self, word: str) -> None:
        self.patterns.add(word)
        for first in range(len(word)):
            dotted = f"{word[:first]}.{word[first + 1 :]}"
            later = range(first, len(word))
            self.patterns.update(f"{dotted[:second]}.{dotted[second + 1 :]}" for second in later)

    def search(self, word: str) -> bool:
        return word in self.patterns
