from collections import deque


class StreamChecker:
    def __init__(self, words):
        self.trie, self.window = {}, deque(maxlen=200)
        for w in words[::-1]:  # reversed, so that we can match suffixes
            t = self.trie
            for c in w:
                t = t.setdefault(c, {})
            t["$"] = {}

    def query(self, letter):
        self.window.appendleft(letter)
        t = self.trie
        for c in self.window:
            t = t.get(c)
            if t is None:
                break
            if "$" in t:
                return True
        return False
