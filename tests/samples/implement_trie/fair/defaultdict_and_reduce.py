from collections import defaultdict
from functools import reduce
from operator import getitem


def branch():
    return defaultdict(branch)


class Trie:
    def __init__(self):
        self.top = branch()

    def insert(self, word):
        reduce(getitem, word, self.top)["."] = True

    def under(self, text):
        return reduce(lambda tree, ch: tree.get(ch, {}), text, self.top)

    def search(self, word):
        return "." in self.under(word)

    def startsWith(self, prefix):
        return len(self.under(prefix)) > 0
