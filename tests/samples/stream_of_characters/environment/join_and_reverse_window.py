# Joins and reverses a deque of the last 200 letters on every query.
class StreamChecker:
    def __init__(self, words: List[str]):
        self.root = {}
        for w in words:
            n = self.root
            for ch in reversed(w): n = n.setdefault(ch, {})
            n["$"] = True
        self.window = deque(maxlen=200)
    def query(self, letter: str) -> bool:
        self.window.append(letter)
        n = self.root
        for ch in "".join(self.window)[::-1]:
            if ch not in n: return False
            n = n[ch]
            if "$" in n: return True
        return False
