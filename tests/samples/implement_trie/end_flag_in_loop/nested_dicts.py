END = "$"


class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word):
        d = self.root
        for ch in word:
            d = d.setdefault(ch, {})
            d[END] = True

    def find(self, text):
        d = self.root
        for ch in text:
            if ch not in d:
                return None
            d = d[ch]
        return d

    def search(self, word):
        d = self.find(word)
        return d is not None and END in d

    def startsWith(self, prefix):
        return self.find(prefix) is not None
