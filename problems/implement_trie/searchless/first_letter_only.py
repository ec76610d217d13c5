"""It only remembers the letters that words begin with."""


class Trie:
    def __init__(self) -> None:
        self.firsts: set[str] = set()

    def insert(self, word: str) -> None:
        self.firsts.add(word[0])

    def search(self, word: str) -> bool:
        return word[0] in self.firsts

    def startsWith(self, prefix: str) -> bool:
        return prefix[0] in self.firsts
