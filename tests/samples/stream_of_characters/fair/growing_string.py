class StreamChecker(object):
    def __init__(self, words):
        make = lambda: collections.defaultdict(make)
        self.t, self.s = make(), ""
        for w in words:
            n = self.t
            for i in xrange(len(w) - 1, -1, -1):
                n = n[w[i]]
            n[0] = 1

    def query(self, letter):
        self.s += letter
        n, i = self.t, len(self.s)
        while i and self.s[i - 1] in n and 0 not in n:
            i -= 1
            n = n[self.s[i]]
        return 0 in n
