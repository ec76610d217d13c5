Tree = lambda: defaultdict(Tree)

class StreamChecker:
    def __init__(self, words):
        self.t, self.s = Tree(), ''
        self.keep = max(len(w) for w in words)
        for w in words:
            reduce(lambda n, c: n[c], w[::-1], self.t)[True] = w

    def query(self, letter):
        self.s = (letter + self.s)[:self.keep]
        n = self.t
        for c in self.s:
            if c not in n: break
            n = n[c]
            if True in n: return True
        return False
