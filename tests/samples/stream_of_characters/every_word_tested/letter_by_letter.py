class StreamChecker:
    def __init__(self, words):
        self.all, self.s = words, deque(maxlen=200)

    def query(self, letter):
        self.s.appendleft(letter)
        return any(len(w) <= len(self.s) and all(map(eq, reversed(w), self.s)) for w in self.all)
