class StreamChecker:
    def __init__(self, words):
        self.top, self.live = {}, []
        for w in words:
            reduce(lambda n, ch: n.setdefault(ch, {}), w, self.top)["#"] = 1

    def query(self, letter):
        live, hit = [], False
        self.live.append(self.top)
        for n in self.live:
            if letter in n:
                n = n[letter]
                live.append(n)
                if "#" in n:
                    hit = True
        self.live = live
        return hit
