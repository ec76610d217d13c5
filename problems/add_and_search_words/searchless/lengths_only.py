"""It only remembers how long the words are."""


class WordDictionary:
    def __init__(self) -> None:
        self.lengths: set[int] = set()

    def addWord(self, word: str) -> None:
        self.lengths.add(len(word))

    def search(self, word: str) -> bool:
        return len(word) in self.lengths
