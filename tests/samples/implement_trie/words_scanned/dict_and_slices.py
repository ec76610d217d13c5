class Trie(object):
    def __init__(self):
        self.count = {}

    def insert(self, word):
        self.count[word] = self.count.get(word, 0) + 1

    def search(self, word):
        return self.count.get(word, 0) > 0

    def startsWith(self, prefix):
        n = len(prefix)
        matches = [key for key in self.count if key[:n] == prefix]
        return len(matches) > 0
