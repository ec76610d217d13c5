class StreamChecker:
    def __init__(self, words):
        self.words = set(words)
        self.starts = {w[:i] for w in words for i in range(1, len(w) + 1)}
        self.partial = []

    def query(self, letter):
        grown = (p + letter for p in self.partial + [""])
        self.partial = [p for p in grown if p in self.starts]
        return not self.words.isdisjoint(self.partial)
