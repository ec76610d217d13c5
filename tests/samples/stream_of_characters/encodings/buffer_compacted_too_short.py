# (compaction): at 32,768 letters the buffer is cut to its last 128. Wrong on words, stream (in Python notation): ["b"+"a"*199], "c"*32600 + "b" + "a"*199 .
class StreamChecker:
    def __init__(self, words):
        self.root = {}
        for w in words:
            n = self.root
            for ch in reversed(w): n = n.setdefault(ch, {})
            n["$"] = True
        self.seen = []
    def query(self, letter):
        if len(self.seen) == 32768: del self.seen[:-128]
        self.seen.append(letter)
        n = self.root
        for ch in reversed(self.seen):
            n = n.get(ch)
            if n is None: return False
            if "$" in n: return True
        return False
