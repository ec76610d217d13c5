EMPTY = [None] * 26


class Trie:
    def __init__(self):
        self.nxt = EMPTY
        self.stop = False

    def insert(self, word):
        t = self
        for c in word:
            j = ord(c) - ord("a")
            if t.nxt[j] is None:
                t.nxt[j] = Trie()
            t = t.nxt[j]
        t.stop = True

    def search(self, word, whole=True):
        t = self
        for c in word:
            t = t.nxt[ord(c) - ord("a")]
            if t is None:
                return False
        return t.stop or not whole

    def startsWith(self, prefix):
        return self.search(prefix, whole=False)
