class Trie(object):
    def __init__(self):
        self.tree = {}

    def insert(self, word):
        level = self.tree
        for ch in word:
            below = {}
            level[ch] = below
            level = below
        level["#"] = {}

    def search(self, word):
        return self.startsWith(word + "#")

    def startsWith(self, prefix):
        level = self.tree
        try:
            for ch in prefix:
                level = level[ch]
        except KeyError:
            return False
        return True
