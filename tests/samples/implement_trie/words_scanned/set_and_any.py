class Trie:
    def __init__(self):
        self.seen = set()

    def insert(self, word):
        self.seen.add(word)

    def search(self, word):
        return word in self.seen

    def startsWith(self, prefix):
        return any(w.startswith(prefix) for w in self.seen)
