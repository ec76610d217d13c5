# (sentinel can occur): the window starts filled with z. Wrong on words, stream (in Python notation): ["zb"], "b" .
class StreamChecker:
    def __init__(self, words):
        self.root = {}
        for w in words:
            n = self.root
            for ch in reversed(w): n = n.setdefault(ch, {})
            n["$"] = True
        self.window = deque("z" * 200, maxlen=200)
    def query(self, letter):
        self.window.appendleft(letter)
        n = self.root
        for ch in self.window:
            n = n.get(ch)
            if n is None: return False
            if "$" in n: return True
        return False
