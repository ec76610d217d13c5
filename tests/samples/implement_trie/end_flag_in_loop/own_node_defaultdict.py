from collections import defaultdict


class Trie:
    def __init__(self):
        self.kids = defaultdict(Trie)
        self.isWord = False

    def insert(self, word: str) -> None:
        t = self
        for x in word:
            t = t.kids[x]
            t.isWord = True

    def search(self, word: str) -> bool:
        t = self
        for x in word:
            t = t.kids.get(x)
            if t is None:
                return False
        if t.isWord:
            return True
        return False

    def startsWith(self, prefix: str) -> bool:
        t = self
        for x in prefix:
            t = t.kids.get(x)
            if t is None:
                return False
        return True
