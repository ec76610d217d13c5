class StreamChecker:
    def __init__(self, words):
        self.words, self.sizes, self.got = set(words), set(map(len, words)), []

    def query(self, letter):
        self.got.append(letter)
        text = "".join(self.got)
        return any(text[-n:] in self.words for n in self.sizes)
