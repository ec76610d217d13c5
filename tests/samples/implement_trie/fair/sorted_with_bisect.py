from bisect import bisect_left, insort


class Trie:
    def __init__(self):
        self.words = []

    def first_from(self, text):
        i = bisect_left(self.words, text)
        return self.words[i] if i < len(self.words) else ""

    def insert(self, word):
        if not self.search(word):
            insort(self.words, word)

    def search(self, word):
        return self.first_from(word) == word

    def startsWith(self, prefix):
        return self.first_from(prefix).startswith(prefix)
