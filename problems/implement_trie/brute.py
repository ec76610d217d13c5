"""The oracle: keep every word, and every beginning of every word."""


class Trie:
    def __init__(self) -> None:
        self.words: set[str] = set()
        self.beginnings: set[str] = set()

    def insert(self, word: str) -> None:
        self.words.add(word)
        self.beginnings.update(word[:end] for end in range(1, len(word) + 1))

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return prefix in self.beginnings
