# The memo key is the last 32 letters only. Wrong on words, stream (in Python notation): ["b"+"a"*32], "c"+"a"*32+"b"+"a"*32 .
class StreamChecker:
    def __init__(self, words):
        self.root = {}
        for w in words:
            n = self.root
            for ch in reversed(w): n = n.setdefault(ch, {})
            n["$"] = True
        self.tail, self.memo = "", {}
    def query(self, letter):
        self.tail = letter + self.tail[:199]
        key = self.tail[:32]
        if key not in self.memo: self.memo[key] = self.walk()
        return self.memo[key]
    def walk(self):
        n = self.root
        for ch in self.tail:
            n = n.get(ch)
            if n is None: return False
            if "$" in n: return True
        return False
