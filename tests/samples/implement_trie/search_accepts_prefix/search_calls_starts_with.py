class Trie:
    def __init__(self):
        self.data = dict()

    def insert(self, word):
        here = self.data
        for letter in word:
            here = here.setdefault(letter, dict())
        here["*"] = True

    def search(self, word):
        return self.startsWith(word)

    def startsWith(self, prefix):
        here = self.data
        for letter in prefix:
            if letter in here:
                here = here[letter]
            else:
                return False
        return True
