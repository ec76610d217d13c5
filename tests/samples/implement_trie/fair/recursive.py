class Trie:
    def __init__(self):
        self.below = {}
        self.ends = False

    def insert(self, word, i=0):
        if i == len(word):
            self.ends = True
            return
        if word[i] not in self.below:
            self.below[word[i]] = Trie()
        self.below[word[i]].insert(word, i + 1)

    def search(self, word, i=0):
        if i == len(word):
            return self.ends
        return word[i] in self.below and self.below[word[i]].search(word, i + 1)

    def startsWith(self, prefix, i=0):
        if i == len(prefix):
            return True
        return prefix[i] in self.below and self.below[prefix[i]].startsWith(prefix, i + 1)
