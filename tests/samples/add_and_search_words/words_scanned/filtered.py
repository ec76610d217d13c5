class WordDictionary:
    def __init__(self):
        self.words = []

    def addWord(self, word):
        self.words.append(word)

    def search(self, word):
        left = [w for w in self.words if len(w) == len(word)]
        for i, ch in enumerate(word):
            left = [w for w in left if ch == "." or w[i] == ch]
        return bool(left)
