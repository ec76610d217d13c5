class N:
    def __init__(self):
        self.c = [None] * 26
        self.w = False


class StreamChecker:
    def __init__(self, words):
        self.r, self.q = N(), deque()
        for w in words:
            n = self.r
            for k in (ord(ch) - 97 for ch in w):
                n.c[k] = n.c[k] or N()
                n = n.c[k]
            n.w = True

    def query(self, letter):
        self.q.append(self.r)
        ok = False
        for _ in range(len(self.q)):
            n = self.q.popleft().c[ord(letter) - 97]
            if n:
                self.q.append(n)
                ok |= n.w
        return ok
