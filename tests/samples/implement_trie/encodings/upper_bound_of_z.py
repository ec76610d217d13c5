# (sentinel can occur): takes prefix + ten z as the last word with that prefix. Wrong on the calls (in Python notation): [("insert","a"+"z"*11), ("startsWith","a")] .
class Trie:
    def __init__(self):
        self.words, self.order = set(), []
    def insert(self, word):
        if word not in self.words:
            self.words.add(word)
            insort(self.order, word)
    def search(self, word):
        return word in self.words
    def startsWith(self, prefix):
        return bisect_left(self.order, prefix) < bisect_right(self.order, prefix + "z" * 10)
