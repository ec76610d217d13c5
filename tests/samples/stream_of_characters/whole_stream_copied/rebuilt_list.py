class StreamChecker:
    def __init__(self, words):
        self.t, self.back = {}, []
        for w in words:
            n = self.t
            for ch in reversed(w):
                n = n.setdefault(ch, {})
            n[None] = None

    def query(self, letter):
        self.back = [letter] + [ch for ch in self.back]
        n = self.t
        for ch in self.back:
            if ch not in n:
                return False
            n = n[ch]
            if None in n:
                return True
        return False
