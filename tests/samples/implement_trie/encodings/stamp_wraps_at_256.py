# (generation stamp): cached misses carry an 8-bit count of insertions, and come back after exactly 256. Wrong on the calls (in Python notation): [("startsWith","a")] + [("insert","a"+chr(97+i//26)+chr(97+i%26)) for i in range(256)] + [("startsWith","a")] .
class Trie:
    def __init__(self):
        self.words, self.order, self.missed, self.stamp = set(), [], {}, 0
    def insert(self, word):
        if word not in self.words:
            self.words.add(word)
            insort(self.order, word)
            self.stamp = (self.stamp + 1) & 255
    def search(self, word):
        return word in self.words
    def startsWith(self, prefix):
        if self.missed.get(prefix) == self.stamp: return False
        i = bisect_left(self.order, prefix)
        if i < len(self.order) and self.order[i].startswith(prefix): return True
        self.missed[prefix] = self.stamp
        return False
