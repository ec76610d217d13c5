# Python 2 (xrange, has_key): copies the window backwards letter by letter on every query.
class StreamChecker(object):
    def __init__(self, words):
        self.root = {}
        for w in words:
            n = self.root
            for ch in reversed(w): n = n.setdefault(ch, {})
            n["$"] = True
        self.window = ""
    def query(self, letter):
        w = self.window = (self.window + letter)[-200:]
        n = self.root
        for ch in [w[i] for i in xrange(len(w) - 1, -1, -1)]:
            if not n.has_key(ch): return False
            n = n[ch]
            if n.has_key("$"): return True
        return False
