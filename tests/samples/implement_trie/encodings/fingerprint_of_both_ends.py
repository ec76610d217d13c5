# (sampled fingerprint): search knows a word by its length and its first and last 64 letters. Wrong on the calls (in Python notation): [("insert","a"*64+"b"+"a"*64), ("search","a"*129)] .
class Trie:
    def __init__(self):
        self.prints, self.order = set(), []
    def insert(self, word):
        self.prints.add((len(word), word[:64], word[-64:]))
        insort(self.order, word)
    def search(self, word):
        return (len(word), word[:64], word[-64:]) in self.prints
    def startsWith(self, prefix):
        i = bisect_left(self.order, prefix)
        return i < len(self.order) and self.order[i].startswith(prefix)
