# Concatenates, slices and reverses a list of 200 letters on every query.
class StreamChecker:
    def __init__(self, words: List[str]):
        self.root = {}
        for w in words:
            n = self.root
            for ch in reversed(w): n = n.setdefault(ch, {})
            n["$"] = True
        self.window = []
    def query(self, letter: str) -> bool:
        self.window = (self.window + [letter])[-200:]
        n = self.root
        for ch in list(reversed(self.window)):
            if ch not in n: return False
            n = n[ch]
            if "$" in n: return True
        return False
