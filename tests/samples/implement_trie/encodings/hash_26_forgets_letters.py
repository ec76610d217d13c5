# Base-26 hashes modulo 2**64 forget all but the last 64 letters. Wrong on the calls (in Python notation): [("insert", "a"+"c"*64), ("search", "b"+"c"*64)] .
class Trie:
    def __init__(self):
        self.words, self.starts = set(), set()
    def codes(self, s):
        h = 0
        return [h := (h * 26 + b - 96) & 0xFFFFFFFFFFFFFFFF for b in s.encode()]
    def insert(self, word):
        codes = self.codes(word)
        self.starts.update(codes)
        self.words.add(codes[-1])
    def search(self, word):
        return self.codes(word)[-1] in self.words
    def startsWith(self, prefix):
        return self.codes(prefix)[-1] in self.starts
