class StreamChecker:
    def __init__(self, words):
        self.by_size, self.history = defaultdict(set), []
        for w in words:
            self.by_size[len(w)].add(tuple(w))

    def query(self, letter):
        self.history.append(letter)
        everything = tuple(list(self.history))
        return any(everything[-n:] in group for n, group in self.by_size.items())
