class WordDictionary:
    def __init__(self):
        self.words = []

    def addWord(self, word):
        self.words.append(word)

    def search(self, word):
        pattern = re.compile(word)
        for w in self.words:
            if pattern.fullmatch(w):
                return True
        return False
