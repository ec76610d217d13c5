class StreamChecker:
    def __init__(self, words):
        self.by_last = defaultdict(set)
        for w in words:
            self.by_last[w[-1]].add(w)
        self.s = ""

    def query(self, letter):
        self.s += letter
        for w in self.by_last[letter]:
            if self.s.endswith(w):
                return True
        return False
