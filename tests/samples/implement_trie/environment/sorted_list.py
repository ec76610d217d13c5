# Uses SortedList from sortedcontainers.
from sortedcontainers import SortedList

class Trie:
    def __init__(self):
        self.words = SortedList()
    def insert(self, word: str) -> None:
        self.words.add(word)
    def search(self, word: str) -> bool:
        return word in self.words
    def startsWith(self, prefix: str) -> bool:
        return next(self.words.irange(prefix), "").startswith(prefix)
