class StreamChecker:
    def __init__(self, words):
        self.targets = [list(w) for w in words]
        self.history = []

    def query(self, letter):
        self.history.append(letter)
        hits = [t for t in self.targets if self.history[-len(t) :] == t]
        return len(hits) > 0
