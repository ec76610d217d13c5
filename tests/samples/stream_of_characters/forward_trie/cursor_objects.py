class Cursor:
    def __init__(self, node):
        self.node = node

    def moved(self, letter):
        return Cursor(self.node[letter]) if letter in self.node else None

class StreamChecker:
    def __init__(self, words):
        self.top, self.live = {}, []
        for w in words:
            reduce(lambda n, ch: n.setdefault(ch, {}), w, self.top)["#"] = 1

    def query(self, letter):
        self.live = list(filter(None, (c.moved(letter) for c in [*self.live, Cursor(self.top)])))
        return any("#" in c.node for c in self.live)
