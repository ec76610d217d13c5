class Trie:
    def __init__(self):
        self.next = [None] * 26
        self.isEnd = False

    def insert(self, word):
        p = self
        for c in word:
            idx = ord(c) - ord("a")
            if p.next[idx] == None:
                p.next[idx] = Trie()
            p = p.next[idx]
        p.is_end = True

    def search(self, word):
        p = self
        for c in word:
            p = p.next[ord(c) - ord("a")]
            if p == None:
                return False
        return p.isEnd

    def startsWith(self, prefix):
        p = self
        for c in prefix:
            p = p.next[ord(c) - ord("a")]
            if p == None:
                return False
        return True
