class WordDictionary:
    def __init__(self):
        self.words = set()

    def addWord(self, word):
        self.words.add(word)

    def search(self, word):
        return any(len(w) == len(word) and all(b in (a, ".") for a, b in zip(w, word)) for w in self.words)
